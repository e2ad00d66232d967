package dev.kineo.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The manual's example, and the sample games with and without a dead end. */
class SolveCommandTest {
    private static final Path GAMES = Path.of("games");
    private static final Duration DEFAULT_LIMIT = Duration.ofSeconds(60);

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
        assertThat(prove("escape/escape.xml")).containsSubsequence("winnable: 20 moves", "dead ends: 0");
    }

    @Test
    void aMatchThatCanBeWastedIsFoundInIt() throws IOException {
        plant("escape", "hud.xml", "<drop obj=\"lamp\" back=\"1\">", "<drop obj=\"lamp\" go=\"used\">");
        assertDeadEnd("escape.xml", "drag matches onto lamp", "state:matches=used");
    }

    @Test
    void theAdventureIsWinnableWithNoDeadEnd() {
        assertThat(prove("ferry/ferry.xml")).containsSubsequence("winnable", "dead ends: 0");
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

    @Test
    void whenMemoryRunsShortItSaysWhatItKnows() throws IOException, InterruptedException {
        String switches = IntStream.range(0, 40)
                .mapToObj(i ->
                        "<var id='v%1$s'/><obj x='%2$s' y='9' w='9' h='9'><click><set var='v%1$s' value='{not v%1$s}'/></click></obj>"
                                .formatted(i, 10 + 10 * i))
                .collect(Collectors.joining("", "<scene>", "</scene>"));
        String allOn = IntStream.range(0, 40).mapToObj(i -> "v" + i).collect(Collectors.joining("*", "test:", ""));
        Path game = Files.writeString(folder.resolve("switches.xml"), switches);

        Process solver = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx48m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "solve",
                        game.toString(),
                        "--goal",
                        allOn,
                        "--threads",
                        "1",
                        "--limit",
                        "900")
                .redirectErrorStream(true)
                .start();

        assertThat(new String(solver.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .containsSubsequence("undecided", "dead ends: unknown", "positions: ", "memory ran short")
                .doesNotContain("OutOfMemoryError");
        assertThat(solver.waitFor()).isEqualTo(1);
    }

    /** It is held to the default limit in one processor's time and not the clock's, so that a busy machine makes no difference. */
    private static String prove(String first) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long began = threads.getCurrentThreadCpuTime();
        String game = GAMES.resolve(first).toString();
        String verdict = kineo(0, "solve", game, "--goal", "scene:ending.xml", "--threads", "1", "--limit", "900");
        assertThat(Duration.ofNanos(threads.getCurrentThreadCpuTime() - began)).isLessThan(DEFAULT_LIMIT);
        return verdict;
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
