package dev.kineo.editor.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Actor;
import dev.kineo.editor.Sitting;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Splice;
import dev.kineo.editor.edits.Stacking;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArrangingTest {
    @TempDir
    Path folder;

    private Sitting at;

    @AfterEach
    void close() {
        at.close();
    }

    @Test
    void draggingInASelectedStateWritesThatStatesInitAlone() throws IOException {
        String before = """
            <scene>
              <obj id="door" x="100" y="100" w="40" h="20">
                <st id="shut"/>
                <st id="open">
                  <click go="shut"/>
                </st>
              </obj>
            </scene>""";
        at = new Sitting(folder, before);
        at.select("open");

        drag(-100, 20);

        assertThat(at.text()).isEqualTo(before.replace("<click", "<init x=\"0\" y=\"120\"/>\n      <click"));
        at.select("shut");
        assertThat(at.actor("door").x()).isEqualTo(100);
        at.session.undo();
        assertThat(at.text()).isEqualTo(before);
        at.select("door");
        drag(5, 0);
        assertThat(at.text()).isEqualTo(before.replace("x=\"100\"", "x=\"105\""));
    }

    @Test
    void anInstanceIsPlacedInAStateOfItsKindWithoutTouchingTheKind() throws IOException {
        String kind = "<kind id='k' w='9' h='9'><st id='a'><init y='5'/></st><st id='b'/></kind>";
        at = new Sitting(folder, "<scene>" + kind + "<obj id='o' kn='k'/></scene>");
        at.select("o");

        drag(3, 10);
        at.session.lookAt("b");
        drag(40, 0);

        assertThat(at.text().replaceAll("\\n *", ""))
                .isEqualTo(
                        "<scene>" + kind
                                + "<obj id='o' kn='k' x=\"3\"><st id=\"a\"><init y=\"15\"/></st><st id=\"b\"><init x=\"43\"/></st></obj></scene>");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "x='100' y='40' | <obj id='a' x='-70' y='10' w='20' h='10' rot='30'",
                "x='100' rot='90' sx='2' sy='2' | <obj id='a' x='25' y='35' w='20' h='10' rot='-60' sx=\"0.5\" sy=\"0.5\"",
                "sx='-1' | <obj id='a' x='-30' y='50' w='20' h='10' rot='-30' sx=\"-1\"",
                "rot='20' sx='3' sy='-0.5' kx='10' | kx="
            })
    void anObjectKeepsItsPlaceOnScreenUnderAnotherParentInEachState(String parent, String written) throws IOException {
        String before = "<scene><obj id='p' " + parent + "/><obj id='a' x='30' y='50' w='20' h='10' rot='30'>"
                + "<st id='s'/><st id='t'><init x='200'/></st></obj></scene>";
        at = new Sitting(folder, before);
        List<Matrix3x2d> boxes = boxesOfA();

        new Reparenting(at.session).move(List.of(at.item("a")), at.item("p"), 0);

        assertThat(at.item("a").parent().id()).isEqualTo("p");
        assertThat(at.text()).contains(written);
        assertThat(boxesOfA())
                .zipSatisfy(
                        boxes,
                        (now, old) -> assertThat(now.equals(old, 0.01))
                                .as("%s is %s", now, old)
                                .isTrue());
        at.session.undo();
        assertThat(at.text()).isEqualTo(before);
    }

    @Test
    void aNewIncludeIsOnTopAndStaysThere() throws IOException {
        Files.writeString(folder.resolve("bag.xml"), "<scene><obj id='bag' w='9' h='9'/></scene>");
        at = new Sitting(folder, "<scene>\n  <obj id='back' w='99' h='99'/>\n</scene>");
        Item root = at.item("");

        at.desk.edits.add(root, root.type().child("include"), Map.of("src", "bag.xml"));
        at.desk.add("", "obj");
        at.desk.add("", "kind");

        assertThat(root.children())
                .extracting(item -> item.element().name())
                .containsExactly("kind", "obj", "obj", "include");
        assertThat(at.preview().drawn()).extracting(Actor::name).containsExactly("back", "obj1", "bag");
    }

    @Test
    void aRoomsFirstObjectGoesUnderWhatItShares() throws IOException {
        at = new Sitting(folder, "<scene><include src='kinds.xml'/><include src='bag.xml' shared='1'/></scene>");

        at.desk.add("", "obj");

        assertThat(at.text()).containsSubsequence("kinds.xml", "obj1", "bag.xml");
    }

    @Test
    void stackingUsesTheOrderOfTheFileAndLayersOnlyWhereItMust() throws IOException {
        at = new Sitting(folder, "<scene><obj id='a'/><obj id='b'/><obj id='c'/><obj id='top' z='5'/></scene>");

        assertThat(stack("a", true, false)).isEqualTo("b a c top");
        assertThat(stack("c", false, true)).isEqualTo("c b a top");
        assertThat(at.text()).containsOnlyOnce("z=");
        assertThat(stack("b", true, true)).isEqualTo("c a top b");
        assertThat(at.text()).contains("<obj id='b' z=\"5\"/>");
        String settled = at.text();
        assertThat(stack("b", true, true)).isEqualTo("c a top b");
        assertThat(at.text()).isEqualTo(settled);
        assertThat(stack("top", false, false)).isEqualTo("c top a b");
    }

    @Test
    void childrenThatAreSortedByYComeToTheFrontByTheirLayer() throws IOException {
        at = new Sitting(folder, "<scene><obj id='p' sort='y'><obj id='b' y='9'/><obj id='a' y='1'/></obj></scene>");

        assertThat(stack("a", true, true)).isEqualTo("p b a");
    }

    @Test
    void aligningAndDistributingGoByEdgesAndAreOneUndo() throws IOException {
        String before =
                "<scene w='400' h='300'><obj id='a' x='10' y='10' w='20' h='20'/><obj id='b' x='50' y='70' w='40' h='10'/>"
                        + "<obj x='100' sx='2'><obj id='c' x='50' y='30' w='20' h='20'/></obj></scene>";
        at = new Sitting(folder, before);
        at.select("a", "b", "c");

        Alignment.ACROSS.apply(at.session, at.preview());
        assertThat(at.text()).isEqualTo(before.replace("id='b' x='50'", "id='b' x='100'"));
        at.session.undo();
        at.select("a", "b", "c");
        Alignment.RIGHT.apply(at.session, at.preview());
        assertThat(at.text()).contains("id='a' x='210'", "id='b' x='200'", "id='c' x='50'");
        at.session.undo();
        assertThat(at.text()).isEqualTo(before);
        at.select("b");
        Alignment.MIDDLE.apply(at.session, at.preview());
        assertThat(at.text()).contains("id='b' x='50' y='150'");
    }

    @Test
    void locksAndHidingAreInNoFileAndOutliveEdits() throws IOException {
        Files.writeString(folder.resolve("menu.xml"), "<scene><include src='veil.xml'/></scene>");
        Files.writeString(folder.resolve("veil.xml"), "<scene><obj id='veil' w='99' h='99' al='0.8'/></scene>");
        String before = "<scene><obj w='50' h='50'/><obj id='a' w='9' h='9'/><include src='menu.xml'/></scene>";
        at = new Sitting(folder, before);
        ViewState state = at.session.viewState();

        state.set(ViewState.Flag.LOCKED, List.of(at.item("obj")), true);
        state.set(ViewState.Flag.HIDDEN, List.of(at.item("a"), at.item("include")), true);
        at.select("obj");
        drag(5, 5);
        assertThat(at.text()).isEqualTo(before);
        assertThat(at.preview().under(0, 0, 0, Set.of(at.item("a")))).hasSize(1);

        at.desk.document.apply("Break", List.of(Splice.insert(0, "<")));
        at.session.undo();
        at.desk.set("a", "id", "b");
        assertThat(state.items(ViewState.Flag.LOCKED)).containsExactly(at.item("obj"));
        assertThat(List.of(at.actor("b").alpha(), at.actor("veil").alpha())).containsOnly(0.0);

        state.set(ViewState.Flag.HIDDEN, state.items(ViewState.Flag.HIDDEN), false);
        assertThat(at.actor("veil").alpha()).isEqualTo(0.8);
    }

    private String stack(String path, boolean up, boolean allTheWay) {
        new Stacking(at.desk.document, at.desk.edits).move("Arrange", List.of(at.item(path)), up, allTheWay);
        return at.preview().drawn().stream().map(Actor::name).collect(Collectors.joining(" "));
    }

    private List<Matrix3x2d> boxesOfA() {
        return Stream.of("s", "t")
                .map(state -> {
                    at.select(state);
                    return at.preview().box(at.actor("a"));
                })
                .toList();
    }

    private void drag(double dx, double dy) {
        Manipulation drag = new Manipulation(at.session, at.preview());
        drag.move(dx, dy, 0);
        drag.commit();
    }
}
