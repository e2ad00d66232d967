package dev.kineo.editor.edits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.editor.Desk;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.preview.Engine;
import dev.kineo.kit.Kit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditsTest {
    @TempDir
    Path folder;

    @Test
    void aDefaultIsNotWrittenUnlessTheKindHasAnother() throws IOException {
        Desk desk = Desk.of(
                folder,
                "<scene><kind id='k' al='0.5'/><obj id='a' x='3' al='0'/><obj id='b' kn='k'/><obj id='c' kn='k' al='0'/></scene>");

        desk.set("a", "al", "1,0");
        desk.set("b", "al", "1");
        desk.set("c", "al", ".5");

        assertThat(desk.text())
                .endsWith("<obj id='a' x='3'/><obj id='b' kn='k' al=\"1\"/><obj id='c' kn='k'/></scene>");
    }

    @Test
    void anAuthorsTextStaysText() throws IOException {
        Desk desk = Desk.of(folder, "<obj nm='old'/>");
        String awkward = "it's <b> & \"so\"\nthere";

        desk.set("", "nm", awkward);
        desk.set("", "text", awkward);

        assertThat(desk.item("").value("nm")).isEqualTo(awkward);
        assertThat(desk.item("").value("text")).isEqualTo(awkward);
    }

    @Test
    void newElementsFollowTheFilesOwnLayout() throws IOException {
        Desk desk = Desk.of(folder, "<scene>\r\n\t<obj id='obj1' /> <!-- first -->\r\n</scene>");

        desk.add("obj1", "st");
        desk.add("", "obj");
        desk.add("", "var");

        assertThat(desk.text()).isEqualTo("""
                <scene>
                \t<var id="var1"/>
                \t<obj id='obj1'>
                \t\t<st id="st1"/>
                \t</obj> <!-- first -->
                \t<obj id="obj2"/>
                </scene>""".replace("\n", "\r\n"));
    }

    @Test
    void deletingTakesTheLineAndLeavesComments() throws IOException {
        Desk desk = Desk.of(
                folder,
                "<scene>\n  <!-- a -->\n  <obj id='a'/>\n  <obj id='b'>\n    <st id='s'/>\n  </obj>\n</scene>\n");
        Item kept = desk.item("b");

        desk.edits.delete(List.of(desk.item("a"), desk.item("s")));

        assertThat(desk.text()).isEqualTo("<scene>\n  <!-- a -->\n  <obj id='b'/>\n</scene>\n");
        assertThat(desk.item("b")).isSameAs(kept);
    }

    @Test
    void elementsMoveAmongSiblingsAndBetweenParents() throws IOException {
        Desk desk = Desk.of(
                folder, "<scene>\n  <obj id='a'/>\n  <obj id='b'/>\n  <obj id='c'>\n    <click/>\n  </obj>\n</scene>");

        assertThat(desk.edits.shift(desk.item("b"), -1).id()).isEqualTo("b");
        desk.edits.move(List.of(desk.item("c")), desk.item("a"), 0);

        assertThat(desk.text())
                .isEqualTo(
                        "<scene>\n  <obj id='b'/>\n  <obj id='a'>\n    <obj id='c'>\n      <click/>\n    </obj>\n  </obj>\n</scene>");
        assertThat(Edits.canMove(List.of(desk.item("a")), desk.item("c"))).isFalse();
        assertThat(Edits.canMove(List.of(desk.item("click")), desk.item(""))).isFalse();
    }

    @Test
    void aCopyGetsNewNamesAndRefersToItself() throws IOException {
        String box =
                "<obj id='box'><obj id='lid'><st id='on'/></obj><click><set obj='lid' st='on'/><set obj='lamp' text='{@box.x}'/></click></obj>";
        Desk desk = Desk.of(folder, "<scene>" + box + "<obj id='lamp'/></scene>");

        desk.edits.duplicate(List.of(desk.item("box")));

        assertThat(desk.text())
                .isEqualTo("<scene>" + box + " " + box.replace("box", "box2").replace("lid", "lid2")
                        + "<obj id='lamp'/></scene>");
        desk.document.undo();
        assertThat(desk.document.isModified()).isFalse();
    }

    @Test
    void pastingFindsThePlaceThatTheSchemaAllows() throws IOException {
        Desk desk = Desk.of(folder, "<obj><st id='s'><click><if obj='self' st='s' ></click></st></obj>");

        assertThat(desk.edits.copy(List.of(desk.item("if")))).isEqualTo("<if obj='self' st='s'/>");
        desk.edits.paste(desk.item("if"), "<st id='s'/>");

        assertThat(desk.text()).endsWith("</st> <st id='s2'/></obj>");
        assertThatThrownBy(() -> desk.edits.paste(desk.item("s"), "<moveBy/>"))
                .hasMessageContaining("cannot stand here");
        assertThatThrownBy(() -> desk.edits.paste(desk.item("s"), "<st id=")).hasMessageContaining("no XML");
    }

    @Test
    void aPictureFromElsewhereIsCopiedInWithoutOverwriting(@TempDir Path elsewhere) throws IOException {
        Desk desk = Desk.of(folder, "<scene/>");
        Desk.picture(Files.createDirectory(folder.resolve("res")).resolve("old key.png"), 1);
        Path deep = Desk.picture(Files.createDirectory(folder.resolve("art")).resolve("wall.png"), 3);
        Imports imports =
                new Imports(desk.document, desk.edits, new Engine(desk.document.schema(), Kit.all(), null), folder);

        imports.add(List.of(Desk.picture(elsewhere.resolve("old key.png"), 2)), 10, 20);
        imports.add(List.of(deep), 0, 5);

        assertThat(folder.resolve("res/old key2.png")).hasSameBinaryContentAs(elsewhere.resolve("old key.png"));
        assertThat(desk.text()).isEqualTo("""
                <scene>
                  <res id="wall" src="art/wall.png"/>
                  <obj id="old_key2" x="10" y="20" res="old key2"/>
                  <obj id="wall" y="5" res="wall"/>
                </scene>""");
        assertThatThrownBy(() -> imports.add(List.of(folder.resolve("scene.xml")), 0, 0))
                .isInstanceOf(Refusal.class);
    }
}
