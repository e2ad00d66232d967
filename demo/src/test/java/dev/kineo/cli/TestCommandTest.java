package dev.kineo.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Checkpoint;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestCommandTest {
    private static final String GAME = """
            <scene>
              <var id="turns"/>
              <obj id="key" x="100" y="100" w="40" h="40">
                <drag><set obj="lock" visible="1"/></drag>
                <drop obj="lock"><set obj="door" st="opening"/> <set var="turns" add="1"/></drop>
              </obj>
              <obj id="lock" x="300" y="100" w="40" h="40" visible="0"/>
              <obj id="door" x="500" y="100" w="40" h="40">
                <st id="shut"/>
                <st id="opening"><timer tm="1234.5" go="open"><move tx="600"/></timer></st>
                <st id="open"><click><emit name="won"/> <goto scene="end.xml"/></click> <timer tm="0.5" go="shut"/></st>
              </obj>
            </scene>""";

    private static final String WIN = """
            then 200 drag @key @lock
            then expect test:turns == 1
            then wait state:door=open
            then click @door
            then expect emit:won
            then expect scene:end.xml
            """;

    @TempDir
    Path folder;

    @BeforeEach
    void writeTheGame() throws IOException {
        Files.writeString(folder.resolve("game.xml"), GAME);
        Files.writeString(folder.resolve("end.xml"), "<scene/>");
    }

    @Test
    void aWaitEndsAtItsVeryMicrosecondAtAnyStep() {
        for (double step : new double[] {0.0007, 1 / 60.0, 5}) {
            Kineo game = Kineo.builder().build();
            List<Double> won = new ArrayList<>();
            game.onEmit("won", () -> won.add(game.time()));
            game.load(folder.resolve("game.xml"));
            game.replay(InputScript.parse(WIN));
            while (game.isReplaying()) {
                game.step(step);
            }
            assertThat(won).containsExactly(1.4345);
        }
    }

    @Test
    void aCheckpointInTheMiddleOfAWaitGoesOnFromThere() {
        Kineo game = Kineo.builder().build();
        game.load(folder.resolve("game.xml"));
        game.replay(InputScript.parse(WIN));
        game.step(1);
        Checkpoint waiting = game.checkpoint();
        game.step(1);
        game.restore(waiting);
        assertThat(game.isReplaying()).isTrue();
        game.step(1);
        assertThat(game.scenes().shown()).containsExactly("end.xml");
    }

    @Test
    void aWaitCanWatchAPropertyAndInJavaAFailureIsAnAssertionError() {
        Kineo game = Kineo.builder().build();
        game.load(folder.resolve("game.xml"));
        game.test(InputScript.parse("then drag @key @lock\nthen wait test:@door.x ge 550"));
        assertThat(game.time()).isBetween(0.61725, 0.626);
        assertThatExceptionOfType(AssertionError.class)
                .isThrownBy(() -> game.test(InputScript.parse("then wait state:dor=open")))
                .withMessageContainingAll(
                        "script:1:11: error:", "waited a minute for state:dor=open", "did you mean \"door\"");
    }

    @Test
    void eachScriptIsPlayedAndAFailureIsPrintedAtItsLineAndInTheReport() throws IOException {
        Path report = folder.resolve("report.xml");
        String said = kineo(
                1,
                "test",
                file("game.xml"),
                script("a.txt", "then 50 expect state:door=shut\nthen expect test:turns gt 0 # <no>"),
                script("b.txt", WIN),
                "--junit",
                report.toString());
        assertThat(said)
                .contains(
                        "a.txt:2:13: error: at 50 ms, expected test:turns gt 0, but turns is 0", "1 passed, 1 failed");
        assertThat(report).content().contains("tests=\"2\" failures=\"1\"", "<failure message=", "but turns is 0");
        assertThat(kineo(0, "test", file("game.xml"), file("b.txt"), "--junit", report.toString()))
                .contains("1 passed, 0 failed");
        assertThat(kineo(1, "test", file("game.xml"), file("b.txt"), "--junit", file("end.xml")))
                .contains("would write over");
    }

    @Test
    void aHashInQuotedWordsBeginsNoComment() {
        Kineo game = Kineo.builder().build();
        game.load(folder.resolve("game.xml"));
        assertThatExceptionOfType(AssertionError.class)
                .isThrownBy(() -> game.test(InputScript.parse(
                        "then expect test:'#1' != '#2' # it's so\nthen expect test:'#1' == '#2' # it isn't")))
                .withMessageContaining("script:2:13: error: at 0 ms, expected test:'#1' == '#2', but");
    }

    @Test
    void faultsOfAScriptAreReportedAtTheirLines() throws IOException {
        assertThat(
                        kineo(
                                1,
                                "test",
                                file("game.xml"),
                                script(
                                        "a.txt",
                                        "then wait 200\nthen expect stat:a=b\nthen -5 click 1 1\nthen drag @key\nthen\nthen choose 0")))
                .contains(
                        "a.txt:1:11: error: wait needs a condition",
                        "a.txt:2:13",
                        "did you mean \"state\"",
                        "a.txt:3:6",
                        "a.txt:4:6: error: drag needs two places",
                        "a.txt:5:1",
                        "a.txt:6:6");
        assertThat(kineo(1, "test", file("game.xml"), script("b.txt", "then expect test:turns >= 1")))
                .contains("b.txt:1:13: error:", "write ge instead");
    }

    @Test
    void aNewGamePassesItsOwnTest() {
        kineo(0, "new", file("fresh"));
        assertThat(kineo(0, "test", file("fresh/game.xml"), file("fresh/test.txt")))
                .contains("1 passed");
    }

    private String file(String name) {
        return folder.resolve(name).toString();
    }

    private String script(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }

    @CanIgnoreReturnValue
    private static String kineo(int status, String... arguments) {
        StringWriter out = new StringWriter();
        assertThat(Main.run(out, out, arguments)).as(out::toString).isEqualTo(status);
        return out.toString();
    }

    @Test
    void soDoesANewAdventure() {
        kineo(0, "new", file("quest"), "--adventure");
        assertThat(kineo(0, "check", file("quest/game.xml"))).contains("0 warnings");
        assertThat(kineo(0, "test", file("quest/game.xml"), file("quest/test.txt")))
                .contains("1 passed");
    }
}
