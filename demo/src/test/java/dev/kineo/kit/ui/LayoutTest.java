package dev.kineo.kit.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kineo.Actor;
import dev.kineo.Checkpoint;
import dev.kineo.InputScript;
import dev.kineo.scene.TextStyle;
import dev.kineo.xml.LoadException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LayoutTest {
    private static final String COLUMN = """
            <var id='gap' value='5'/>
            <obj id='menu' px='0' py='0' w='100' h='auto' layout='column' gap='{gap}' padding='10'>
              <obj id='a' w='80' h='20'> <key name='g'><run><delay tm='100'/><resizeBy tm='1000' h='100'/></run></key> </obj>
              <obj id='b' w='40' h='30' px='0' py='0'> <key name='n'><run><moveBy tm='0' x='7'/></run></key> </obj>
              <st id='waiting'><timer tm='433'><set var='gap' value='{gap}'/><set obj='probe' x='{@b.y}'/></timer></st>
            </obj>
            <obj id='probe' h='{@menu.h}'/>""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 60})
    void whatIsReadInTheMiddleOfAResizeIsTheSameAtAnyFrameRate(int steps) throws IOException {
        UiRig rig = new UiRig(folder, COLUMN);
        rig.kineo.input().key("g");
        IntStream.range(0, steps).forEach(step -> rig.kineo.step(2.0 / steps));
        assertThat(rig.actor("probe").x()).isCloseTo(35 + 33.3, within(1e-9));
        assertThat(rig.actor("menu").height()).isEqualTo(175);
    }

    @Test
    void aChildThatWasMovedInIsFollowedThoughAnotherModuleLooksFirst() throws IOException {
        UiRig rig = new UiRig(folder, COLUMN + """
                <obj id='floor'><area points='0,0 9,0 9,9'/></obj> <obj><walker area='floor'/></obj>""");
        Actor row = rig.kineo.create().size(10, 10).parent(rig.actor("menu"));
        assertThat(rig.actor("menu").height()).isEqualTo(90);
        row.size(10, 30);
        assertThat(rig.actor("menu").height()).isEqualTo(110);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 60})
    void aTickFindsAChildWhereItsLayoutHasItThen(int steps) throws IOException {
        UiRig rig = new UiRig(folder, """
                <obj px='0' py='0' w='100' h='500' layout='column'>
                  <obj w='20' h='20'> <run><resizeBy tm='1000' h='120'/></run> <touch obj='line'><emit name='met'/></touch> </obj>
                </obj>
                <obj id='line' y='80.5' py='0' w='100' h='5'/>""");
        List<Double> times = new ArrayList<>();
        rig.kineo.onEmit("met", () -> times.add(rig.kineo.time()));
        IntStream.range(0, steps).forEach(step -> rig.kineo.step(1.0 / steps));
        assertThat(times).containsExactly(0.508333);
    }

    @Test
    void anAttributeReadsAnAutomaticSizeAndAGapStaysLive() throws IOException {
        UiRig rig = new UiRig(folder, COLUMN);
        assertThat(rig.actor("probe").height()).isEqualTo(75);
        rig.kineo.variable("gap", 15);
        assertThat(rig.actor("b").y()).isEqualTo(45);
    }

    @Test
    void aNudgedChildStaysThroughALoadAndACheckpointUntilItsPlaceChanges() throws IOException {
        UiRig rig = new UiRig(folder, COLUMN);
        rig.keys("n");
        rig.saveAndLoad();
        Checkpoint nudged = rig.kineo.checkpoint();
        assertThat(rig.actor("b").x()).isEqualTo(17);
        rig.actor("a").delete();
        assertThat(List.of(rig.actor("b").x(), rig.actor("b").y())).containsExactly(10.0, 10.0);
        rig.kineo.restore(nudged);
        assertThat(List.of(rig.actor("b").x(), rig.actor("b").y())).containsExactly(17.0, 35.0);
        rig.kineo.step(0);
        assertThat(rig.kineo.checkpoint().hash()).isEqualTo(nudged.hash());
        rig.actor("a").visible(false);
        assertThat(rig.actor("b").y()).isEqualTo(10);
        assertThat(rig.warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0 drag @rope @hook",
                "0 drag @rope 500 500\n90 key x",
                "0 down @rope\n10 move 500 500\n20 key x\n30 up 500 500",
                "0 key j\n90 key x"
            })
    void aChildThatIsUnderWayWhenItsPlaceChangesEndsInTheNewOne(String script) throws IOException {
        UiRig rig = new UiRig(folder, """
                <obj px='0' py='0' w='300' h='50' layout='row'>
                  <obj id='hook' w='50' h='50'> <key name='x'><set obj='hook' visible='0'/></key> </obj>
                  <obj id='rope' w='50' h='50'>
                    <drag/> <drop obj='hook' back='1'><set obj='hook' visible='0'/></drop> <drop back='1'/>
                    <key name='j'><run><jumpBy tm='200' height='20'/></run></key>
                  </obj>
                </obj>""");
        rig.kineo.replay(InputScript.parse(script));
        rig.kineo.step(1);
        assertThat(rig.actor("rope").x()).isCloseTo(25, within(1e-3));
        assertThat(rig.actor("rope").y()).isCloseTo(25, within(1e-3));
    }

    @Test
    void aChildThatIsShownAgainIsInItsPlace() throws IOException {
        UiRig rig = new UiRig(folder, COLUMN);
        rig.keys("n");
        rig.actor("b").visible(false);
        rig.kineo.step(0.1);
        rig.actor("b").visible(true);
        assertThat(rig.actor("b").x()).isEqualTo(10);
    }

    @Test
    void aTextsHeightFollowsItsWordsUpThroughNestedLayouts() throws IOException {
        UiRig rig = new UiRig(folder, """
                <var id='note' text='short'/>
                <obj id='outer' py='0' w='auto' h='auto' layout='row' padding='3'>
                  <obj w='120' h='auto' layout='column'><obj id='text' w='120' h='auto' wrap='120' text='{note}'/></obj>
                  <key name='s'><set obj='text' text='one&#10;two'/></key>
                </obj>""");
        double line = rig.kineo.fonts().layout("short", TextStyle.DEFAULT).height();
        assertThat(List.of(rig.actor("outer").width(), rig.actor("outer").height()))
                .containsExactly(126.0, line + 6);
        rig.kineo.data().text("note", "several longer phrases");
        assertThat(rig.actor("outer").height()).isCloseTo(3 * line + 6, within(1e-9));
        rig.keys("s");
        assertThat(rig.actor("outer").height()).isCloseTo(2 * line + 6, within(1e-9));
    }

    @Test
    void aGridWithNoColumnsGivenHasAsManyAsFit() throws IOException {
        UiRig rig = new UiRig(
                folder,
                "<obj id='g' px='0' py='0' w='70' h='auto' layout='grid' gap='10' across='0.5'><obj w='30' h='30'/><obj id='small' w='10' h='10'/><obj id='c' w='30' h='30'/></obj>");
        assertThat(List.of(
                        rig.actor("small").y(),
                        rig.actor("c").x(),
                        rig.actor("g").height()))
                .containsExactly(15.0, 15.0, 70.0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<obj id='m' h='auto' layout='column'><obj h='{@m.h / 2}'/></obj>",
                "<kind id='k' h='auto' layout='row'><obj h='auto' layout='row'><obj h='{@self.h}'/></obj></kind><obj kn='k'/>",
                "<obj id='m' h='auto' layout='column'><obj h='{@twin.w}'/></obj><obj id='twin' w='{@m.h}'/>",
                "<obj id='t' text='words' h='auto' wrap='{@t.h}'/>",
                "<obj w='auto' layout='grid'/>"
            })
    void aSizeThatDependsOnItselfIsALoadError(String scene) {
        assertThatThrownBy(() -> new UiRig(folder, scene))
                .isInstanceOf(LoadException.class)
                .hasMessageContainingAll("main.xml:1:", "depends on itself");
    }

    @Test
    void aChildMayTakeTheOtherSizeOfItsInstance() throws IOException {
        UiRig rig = new UiRig(
                folder,
                "<kind id='k' h='auto' layout='column'><obj h='{@self.w / 3}'/></kind><obj id='m' kn='k' w='90'/>");
        assertThat(rig.actor("m").height()).isEqualTo(30);
    }

    @Test
    void aStillMenuIsNotLaidOutAgainWhileItIsHoveredAndOtherThingsMove() throws IOException {
        UiRig rig = new UiRig(folder, """
                <obj x='200' y='200' w='auto' h='auto' layout='column'><obj id='a' kn='menu-button' text='A'/><obj id='b' kn='button'/></obj>
                <obj><run><repeatForever><moveBy tm='30' x='1'/></repeatForever></run></obj>""");
        rig.kineo.step(0.1);
        long before = rig.widgets.layoutPasses();
        rig.play("move @a", "click @b", "move 0 0");
        rig.kineo.step(1);
        assertThat(before).isPositive().isEqualTo(rig.widgets.layoutPasses());
    }

    @Test
    void javaLaysOutAndThatIsSaved() throws IOException {
        UiRig rig = new UiRig(folder, "");
        Actor bar = rig.kineo.create().name("bar").saved(true).size(0, 50).pivot(0, 0);
        rig.widgets.layout(bar, Layout.row().withGap(4).withAcross(1)).autoSize(bar, true, false);
        rig.kineo.create().size(10, 10).parent(bar);
        rig.kineo.create().name("last").size(20, 10).parent(bar);
        assertThat(List.of(bar.width(), rig.actor("last").x(), rig.actor("last").y()))
                .containsExactly(34.0, 24.0, 45.0);
        rig.saveAndLoad();
        rig.actor("bar").children().get(0).size(30, 10);
        assertThat(rig.actor("last").x()).isEqualTo(44);
        assertThat(rig.warnings).isEmpty();
    }
}
