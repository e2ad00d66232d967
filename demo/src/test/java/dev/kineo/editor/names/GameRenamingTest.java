package dev.kineo.editor.names;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.editor.Desk;
import dev.kineo.editor.GameDesk;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.session.Session;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In these games a caret marks each name that must follow a renaming; the same name without one must stay. */
class GameRenamingTest {
    @TempDir
    Path folder;

    @Test
    void fault2AnObjectThatASharedIncludeNamesIsRenamedInEveryFileAsOneUndo() throws IOException {
        assertRenames(
                "door",
                "hall.xml",
                "<scene><obj id='^door'><st id='open'/></obj><include src='bag.xml' shared='1'/></scene>",
                "bag.xml",
                "<scene><obj id='key'><drop obj='^door'><set obj='^door' st='open'/></drop></obj></scene>",
                "yard.xml",
                "<scene><include src='bag.xml' shared='1'/></scene>",
                "shed.xml",
                "<scene><obj id='door'><drop obj='door'/></obj></scene>");
    }

    @Test
    void anObjectOfAnIncludeIsRenamedInTheRoomsThatHaveIt() throws IOException {
        assertRenames(
                "key",
                "bag.xml",
                "<scene><obj id='^key'/></scene>",
                "hall.xml",
                "<scene><obj text='{@^key.x}'/><include src='bag.xml' shared='1'/></scene>",
                "rooms/yard.xml",
                "<scene><obj><drop obj='^key'/></obj><include src='../bag.xml' shared='1'/></scene>");
    }

    @Test
    void whatAKindMeansInEachRoomIsRenamedTogether() throws IOException {
        assertRenames(
                "hero",
                "hall.xml",
                "<scene><include src='kinds.xml'/><obj id='^hero'/></scene>",
                "kinds.xml",
                "<scene><kind id='k'><drop obj='^hero'/></kind></scene>",
                "yard.xml",
                "<scene><include src='kinds.xml'/><obj id='^hero'/><obj x='{@^hero.x}'/></scene>");
    }

    @Test
    void aSharedVariableIsOneForAllScenesAndAPlainOneIsNot() throws IOException {
        assertRenames(
                "gold",
                "hall.xml",
                "<scene><var id='^gold' shared='1'/></scene>",
                "yard.xml",
                "<scene><var id='^gold' shared='yes'/><obj text='{^gold}'/></scene>",
                "shop.xml",
                "<scene><obj><click><set var='^gold' add='1'/></click></obj></scene>",
                "mine.xml",
                "<scene><var id='gold'/><obj text='{gold}'/></scene>");
    }

    @Test
    void aKindsStatesAndParametersFollowInItsInstancesElsewhere() throws IOException {
        String kinds = "<scene><kind id='k' text='$1say'><param id='1say'/><st id='2shut'/></kind></scene>";
        String hall =
                "<scene><include src='kinds.xml'/><obj kn='k' 1say='say' state='2shut'><st id='2shut'/></obj></scene>";

        assertRenames("say", "kinds.xml", marked(kinds, '1'), "hall.xml", marked(hall, '1'));
        assertRenames("shut", "hall.xml", marked(hall, '2'), "kinds.xml", marked(kinds, '2'));
    }

    @Test
    void aNameThatIsTakenInAnotherRoomOrHiddenInABrokenFileIsRefused() throws IOException {
        try (GameDesk desk = GameDesk.of(
                folder,
                "bag.xml",
                "<scene><obj id='key'/><obj id='map'/></scene>",
                "hall.xml",
                "<scene><include src='bag.xml'/></scene>",
                "shed.xml",
                "<scene><include src='bag.xml'/><drop obj='map'</scene>",
                "yard.xml",
                "<scene><include src='bag.xml'/><obj id='rake'/></scene>")) {
            assertThatThrownBy(() -> desk.set("bag.xml", "key", "id", "rake"))
                    .hasMessageContaining("taken in yard.xml");
            assertThatThrownBy(() -> desk.set("bag.xml", "map", "id", "chart"))
                    .hasMessageContainingAll("shed.xml", "Mend");
            assertThat(desk.workspace.documents().modified()).isEmpty();
        }
    }

    @Test
    void usesAreFoundFromADeclarationAReferenceOrAWord() throws IOException {
        try (GameDesk desk = GameDesk.of(
                folder,
                "hall.xml",
                "<scene><obj id='door'><on name='ring'/></obj><include src='bag.xml'/></scene>",
                "bag.xml",
                "<scene><obj><drop obj='door'/></obj></scene>",
                "shed.xml",
                "<scene><var id='door'/><obj><click><emit name='ring'/></click></obj></scene>")) {
            Uses uses = new Uses(desk.workspace.documents());
            Item door = desk.item("hall.xml", "door");
            Item drop = desk.item("bag.xml", "drop");

            assertThat(uses.of(door, "door")).containsExactly(new Use(door, "id", true), new Use(drop, "obj", false));
            assertThat(uses.of(drop, "door")).isEqualTo(uses.of(door, "door"));
            assertThat(uses.of("door")).hasSize(3);
            assertThat(uses.of(desk.item("hall.xml", "on"), "ring"))
                    .extracting(Use::item)
                    .containsExactly(desk.item("hall.xml", "on"), desk.item("shed.xml", "emit"));
        }
    }

    @Test
    void aSceneFileIsRenamedWithItsLinksAndTheGameOnDiskStaysWhole() throws IOException {
        String hall =
                "<scene><kind id='k'><param id='to'/></kind><obj kn='k' to='yard.xml' text='yard.xml'><click><goto scene='yard.xml'/></click></obj></scene>";
        try (GameDesk desk = GameDesk.of(folder, "hall.xml", hall, "yard.xml", "<scene/>")) {
            Session yard = desk.workspace.open(folder.resolve("yard.xml"));

            desk.workspace.renameFile(folder.resolve("yard.xml"), folder.resolve("lawn.xml"));

            assertThat(folder.resolve("hall.xml"))
                    .hasContent(hall.replace("to='yard", "to='lawn").replace("scene='yard", "scene='lawn"));
            assertThat(folder.resolve("yard.xml")).doesNotExist();
            assertThat(yard.document().file().name()).isEqualTo("lawn.xml");
            yard.undo();
            assertThat(folder.resolve("hall.xml")).hasContent(hall);
            assertThat(desk.workspace.map().files())
                    .containsExactly(folder.resolve("hall.xml"), folder.resolve("yard.xml"));
        }
    }

    @Test
    void aPictureIsRenamedByPathAndByBareNameUnlessAnAtlasNamesIt() throws IOException {
        Path sky = Desk.picture(folder.resolve("sky.png"), 0);
        Path page = Desk.picture(folder.resolve("page.png"), 0);
        try (GameDesk desk = GameDesk.of(
                folder,
                "hall.xml",
                "<scene><obj id='sky' res='sky'/></scene>",
                "yard.xml",
                "<scene><res id='sky' src='sky.png'/><obj res='sky'/></scene>",
                "cast.json",
                "{\"meta\": {\"image\": \"page.png\"}}")) {
            assertThat(new Uses(desk.workspace.documents()).of(sky))
                    .extracting(Use::attribute)
                    .containsExactly("res", "src");

            desk.workspace.renameFile(sky, folder.resolve("dusk.png"));

            assertThat(desk.text("hall.xml")).isEqualTo("<scene><obj id='sky' res='dusk'/></scene>");
            assertThat(desk.text("yard.xml"))
                    .isEqualTo("<scene><res id='sky' src='dusk.png'/><obj res='sky'/></scene>");
            assertThatThrownBy(() -> desk.workspace.renameFile(page, folder.resolve("leaf.png")))
                    .hasMessageContaining("cast.json");
            assertThatThrownBy(() -> desk.workspace.renameFile(folder.resolve("dusk.png"), page))
                    .hasMessageContaining("already");
        }
    }

    private static String marked(String text, char digit) {
        return text.replace(digit, '^').replaceAll("\\d", "");
    }

    private void assertRenames(String id, String... files) throws IOException {
        try (GameDesk desk = GameDesk.of(
                folder, Stream.of(files).map(text -> text.replace("^", "")).toArray(String[]::new))) {
            desk.set(files[0], id, "id", "new_" + id);

            for (int i = 0; i < files.length; i += 2) {
                assertThat(desk.text(files[i])).isEqualTo(files[i + 1].replace("^", "new_"));
            }
            desk.workspace.current().undo();
            assertThat(desk.workspace.documents().modified()).isEmpty();
        }
    }
}
