package dev.kineo.editor.names;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.editor.GameDesk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In these scripts a caret marks each name that must follow a renaming. */
class ScriptRenamingTest {
    private static final String HALL = """
            <scene><var id='gold'/><obj id='well'><st id='dry'/><st id='open'/></obj>
            <obj id='door'><st id='open'/><click><goto scene='yard.xml'/></click></obj></scene>""";

    @TempDir
    Path folder;

    @Test
    void anObjectFollowsInInputsAndChecks() throws IOException {
        assertFollows(desk -> desk.set("game.xml", "well", "id", "new_well"), """
                then drag @well-top @^well # @well\r
                then click @^well/lid
                then emit well
                then wait state:^well = open
                then expect test:@^well.x gt well
                """);
    }

    @Test
    void aStateFollowsForItsOwnObject() throws IOException {
        assertFollows(
                desk -> desk.set("game.xml", "well open", "id", "new_open"),
                "then wait state:well=^open\nthen wait state:door=open");
    }

    @Test
    void aVariableFollowsInExpressions() throws IOException {
        assertFollows(
                desk -> desk.set("game.xml", "gold", "id", "new_gold"),
                "then click @gold\nthen expect test:^gold gt @well.gold");
    }

    @Test
    void aSceneFollows() throws IOException {
        assertFollows(
                desk -> desk.workspace.renameFile(folder.resolve("yard.xml"), folder.resolve("new_yard.xml")),
                "then wait scene:^yard.xml # next\nthen expect scene:back/yard.xml");
    }

    @Test
    void aNameThatAnotherRoomHasTooStaysAndNothingIsSaved() throws IOException {
        try (GameDesk desk = open("then click @door")) {
            desk.set("game.xml", "door", "id", "gate");

            assertThat(folder.resolve("tests/win.txt")).hasContent("then click @door");
            assertThat(folder.resolve("game.xml")).hasContent(HALL);
        }
    }

    private void assertFollows(Consumer<GameDesk> renaming, String script) throws IOException {
        try (GameDesk desk = open(script.replace("^", ""))) {
            renaming.accept(desk);

            assertThat(Files.readString(folder.resolve("tests/win.txt"))).isEqualTo(script.replace("^", "new_"));
            assertThat(folder.resolve("game.xml")).content().contains("new_");

            desk.workspace.current().undo();
            assertThat(Files.readString(folder.resolve("tests/win.txt"))).isEqualTo(script.replace("^", ""));
            assertThat(folder.resolve("game.xml")).hasContent(HALL);
        }
    }

    private GameDesk open(String script) throws IOException {
        return GameDesk.of(
                folder, "game.xml", HALL, "yard.xml", "<scene><obj id='door'/></scene>", "tests/win.txt", script);
    }
}
