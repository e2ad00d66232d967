package dev.kineo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's example, and the sample games with and without a dead end. */
class SolveCommandTest {
    private static final Path GAMES = Path.of("games");

    @TempDir
    Path folder;

    @Test
    void theManualsDeadEndIsFoundAndItsCureProved() throws IOException {
        String page = Files.readString(Path.of("../docs/testing.md"));
        String scene = StringUtils.substringBetween(page, "```xml\n", "```");
        String game = Files.writeString(folder.resolve("cellar.xml"), scene).toString();
        String win = folder.resolve("win.txt").toString();
        Path stuck = folder.resolve("stuck");

        assertThat(page)
                .contains(kineo(
                                1,
                                "solve",
                                game,
                                "--goal",
                                "state:hatch=open",
                                "-o",
                                win,
                                "--dead-ends",
                                stuck.toString())
                        .replace("\r", ""));
        kineo(0, "test", game, win, stuck.resolve("dead-end-1.txt").toString());
        kineo(
                0,
                "test",
                game,
                Files.writeString(folder.resolve("own.txt"), StringUtils.substringBetween(page, "```text\n", "```"))
                        .toString());
        assertThat(kineo(0, "solve", game, "--goal", "state:hatch=open", "--first"))
                .startsWith("winnable: 3 moves");

        Files.writeString(
                Path.of(game), scene.replace("<drop obj=\"pipe\" go=\"spent\">", "<drop obj=\"pipe\" back=\"1\">"));
        assertThat(kineo(0, "solve", game, "--goal", "state:hatch=open", "--dead-ends", stuck.toString()))
                .contains("dead ends: 0");
        assertThat(stuck).isEmptyDirectory();
        assertThat(kineo(2, "solve", game, "--goal", "state:hatch=open", "-o", game))
                .contains("may be a scene");
    }

    @Test
    void theEscapeGameIsWinnableWithNoDeadEnd() {
        assertThat(kineo(0, "solve", GAMES.resolve("escape/escape.xml").toString(), "--goal", "scene:ending.xml"))
                .containsSubsequence("winnable: 20 moves", "dead ends: 0");
    }

    @Test
    void aMatchThatCanBeWastedIsFoundInIt() throws IOException {
        plant("escape", "hud.xml", "<drop obj=\"lamp\" back=\"1\">", "<drop obj=\"lamp\" go=\"used\">");
        assertDeadEnd("escape.xml", "drag matches onto lamp", "state:matches=used");
    }

    @Test
    void theAdventureIsWinnableWithNoDeadEnd() {
        assertThat(kineo(0, "solve", GAMES.resolve("ferry/ferry.xml").toString(), "--goal", "scene:ending.xml"))
                .containsSubsequence("winnable", "dead ends: 0");
    }

    @Test
    void berriesThatCanBeGivenAwayAreFoundInIt() throws IOException {
        plant(
                "ferry",
                "cliff.xml",
                "<drop obj=\"berries\" both=\"1\" back=\"1\">",
                "<drop obj=\"berries\" both=\"1\"><set obj=\"berries\" st=\"used\"/>");
        assertDeadEnd("ferry.xml", "drag berries onto gull", "state:berries=used");
    }

    private void plant(String game, String file, String sound, String faulty) throws IOException {
        PathUtils.copyDirectory(GAMES.resolve(game), folder);
        assertThat(folder.resolve(file)).content().contains(sound);
        Files.writeString(
                folder.resolve(file), Files.readString(folder.resolve(file)).replace(sound, faulty));
    }

    private void assertDeadEnd(String first, String move, String result) throws IOException {
        String game = folder.resolve(first).toString();
        assertThat(kineo(
                        1,
                        "solve",
                        game,
                        "--goal",
                        "scene:ending.xml",
                        "--dead-ends",
                        folder.toString(),
                        "--limit",
                        "900"))
                .containsSubsequence("winnable", "dead ends: 1", "dead end 1", move);
        Path script =
                Files.writeString(folder.resolve("dead-end-1.txt"), "then expect " + result, StandardOpenOption.APPEND);
        kineo(0, "test", game, script.toString());
    }

    @CanIgnoreReturnValue
    private static String kineo(int status, String... arguments) {
        StringWriter out = new StringWriter();
        assertThat(Main.run(out, out, arguments)).as(out::toString).isEqualTo(status);
        return out.toString();
    }
}
