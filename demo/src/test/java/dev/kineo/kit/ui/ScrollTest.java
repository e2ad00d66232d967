package dev.kineo.kit.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Checkpoint;
import dev.kineo.scene.Bounds;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScrollTest {
    @TempDir
    Path folder;

    private UiRig list(String sceneAttributes, int rows) throws IOException {
        return new UiRig(folder, """
                <scene %s>
                  <kind id='row' kn='button' w='200' h='50'><param id='n'/><click><emit name='row$n'/></click></kind>
                  <obj id='list' x='100' y='100' px='0' py='0' w='200' h='200' layout='column' scroll='y'>%s</obj>
                  <obj id='back' kn='button' x='200' y='340'/>
                </scene>""".formatted(
                        sceneAttributes,
                        IntStream.range(0, rows)
                                .mapToObj(n -> "<obj id='r%s' kn='row' n='%1$s'/>".formatted(n))
                                .collect(Collectors.joining())));
    }

    @Test
    void aDragGoesPixelForPixelThroughALoadAndIsNoClick() throws IOException {
        UiRig rig = list("", 10);
        rig.play("down 150 275", "move 150 240");
        rig.saveAndLoad();
        rig.play("move 150 202", "up 150 202");
        assertThat(rig.scrolled("list")).isEqualTo(73);
        assertThat(rig.emitted).isEmpty();
        rig.play("down 150 110", "up 152 111");
        assertThat(rig.emitted).containsExactly("row1");
    }

    @Test
    void theBarIsDraggedAndClicksNoRow() throws IOException {
        UiRig rig = list("", 10);
        rig.play("down 294 110", "move 294 900", "up 294 290");
        assertThat(rig.scrolled("list")).isEqualTo(300);
        assertThat(rig.emitted).isEmpty();
    }

    @Test
    void keysScrollAndTheOffsetShrinksWithTheList() throws IOException {
        UiRig rig = list("", 10);
        rig.keys("pagedown down");
        assertThat(rig.scrolled("list"))
                .as("arrows are the game's unless the pointer is over it")
                .isEqualTo(180);
        rig.play("move 150 150");
        rig.keys("down");
        assertThat(rig.scrolled("list")).isEqualTo(228);
        rig.keys("end");
        rig.actor("r0").delete();
        assertThat(rig.scrolled("list")).isEqualTo(250);
    }

    @Test
    void aLongListPicksTheRightRowsWithNoLayoutAndAfterACheckpoint() throws IOException {
        UiRig rig = list("", 300);
        Checkpoint top = rig.kineo.checkpoint();
        long passes = rig.widgets.layoutPasses();
        rig.play("move 150 125", "wheel 0 -100", "click 150 125", "key end", "click 150 299");
        assertThat(rig.widgets.layoutPasses()).isEqualTo(passes);
        rig.kineo.restore(top);
        rig.play("click 150 125");
        assertThat(rig.emitted).containsExactly("row96", "row299", "row0");
    }

    @Test
    void theFocusGoesThroughALongListBeforeItLeavesAndItsRowShows() throws IOException {
        UiRig rig = list("focus='1'", 70);
        for (int row = 0; row < 70; row++) {
            rig.keys("down");
            assertThat(rig.focused()).isEqualTo("r" + row);
            assertThat(rig.actor("r" + row).bounds(new Bounds()).bottom).isBetween(150.0, 300.0);
        }
        rig.keys("down");
        assertThat(rig.focused()).isEqualTo("back");
        rig.keys("up home");
        assertThat(rig.focused()).isEqualTo("r0");
    }

    @Test
    void aBoxWithNoLayoutScrollsAsFarAsItsChildrenReachAndTakesTheFocusItself() throws IOException {
        UiRig rig = new UiRig(
                folder,
                "<scene focus='1'><obj id='box' x='100' y='100' w='100' h='100' scroll='x'><obj x='100' w='20' h='20'/></obj></scene>");
        rig.keys("tab right");
        assertThat(rig.actor("box").get(Ui.SCROLL_X)).isEqualTo(48);
        rig.keys("right");
        assertThat(rig.actor("box").get(Ui.SCROLL_X)).isEqualTo(60);
    }
}
