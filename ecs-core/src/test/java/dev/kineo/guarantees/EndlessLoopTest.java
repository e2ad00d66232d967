package dev.kineo.guarantees;

import static dev.kineo.action.Actions.*;
import static dev.kineo.action.Ease.*;
import static org.assertj.core.api.Assertions.*;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.action.ActionHandle;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A loop that takes no time, or ever less, ends in an error that names it, and the game can be stepped on. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class EndlessLoopTest {
    @TempDir
    Path folder;

    @Test
    void delaysThatShrink() {
        Kineo kineo = new TestGame(folder).kineo;
        bounce(kineo.create().name("ball"), 0.5);

        assertEnds(kineo, "ball");
    }

    @Test
    void listenersThatAnswerEachOther() {
        TestGame game = new TestGame(folder);
        game.kineo.onEmit("ping", () -> game.kineo.emit("pong"));
        game.kineo.onEmit("pong", () -> game.kineo.emit("ping"));
        game.after(0.1, () -> game.kineo.emit("ping"));

        assertEnds(game.kineo, "ping", "pong");
    }

    @Test
    void aListenerThatAnswersItselfTwice() {
        TestGame game = new TestGame(folder);
        game.kineo.onEmit("split", () -> {
            game.kineo.emit("split");
            game.kineo.emit("split");
        });
        game.after(0.1, () -> game.kineo.emit("split"));

        assertEnds(game.kineo, "split");
    }

    @Test
    void aListenerThatWritesItsOwnVariable() {
        TestGame game = new TestGame(folder);
        game.kineo.declare("score", 0);
        game.kineo.onVariable("score", score -> game.kineo.variable("score", score + 1));
        game.after(0.1, () -> game.kineo.variable("score", 1));

        assertEnds(game.kineo, "score");
    }

    @Test
    void aKeyListenerThatPressesItsKey() {
        TestGame game = new TestGame(folder);
        game.kineo.input().onKey((key, down) -> game.kineo.input().key(key));
        game.after(0.1, () -> game.kineo.input().key("a"));

        assertEnds(game.kineo, "input");
    }

    @Test
    void aRunThatStartsAgainAsItEnds() {
        TestGame game = new TestGame(folder);
        game.after(0.1, () -> again(game.kineo.create().name("echo")));

        assertEnds(game.kineo, "echo");
    }

    @Test
    void aSpeedAtWhichARoundTakesNoTime() {
        TestGame game = new TestGame(folder);
        ActionHandle spin = game.kineo.create().name("wheel").run(repeatForever(rotateBy(1, 360)));
        game.after(0.1, () -> spin.speed(1e300));

        assertEnds(game.kineo, "wheel", "repeatForever");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            wheel  | <obj id="wheel"><run><delay tm="1"/><speed factor="1e200"><repeatForever><delay tm="9"/></repeatForever></speed></run></obj>
            wheel  | <obj id="wheel"><run><delay tm="1"/><repeat times="2000000000"><repeat times="2000000000"><show/></repeat></repeat></run></obj>
            wheel  | <obj id="wheel"><run><sequence ease="quadIn"><delay tm="9"/><repeat times="2000000000"><show/></repeat></sequence></run></obj>
            wheel  | <obj id="wheel" timeScale="1e200"><run><repeatForever><delay tm="9"/></repeatForever></run></obj>
            wheel  | <obj id="wheel"><run><delay tm="1"/><repeatForever><waitFor test="1"/></repeatForever></run></obj>
            wheel  | <obj id="wheel"><run><delay tm="1"/><repeatForever><when test="0"><delay tm="9"/></when></repeatForever></run></obj>
            wheel  | <obj id="wheel" timeScale="1e200"><st id="a"><timer tm="9" go="a"/></st></obj>
            ball   | <var id="t" value="500"/><obj id="ball"><st id="up"><timer tm="{t}" go="up"><set var="t" value="{t / 2}"/></timer></st></obj>
            echo   | <obj><run><delay tm="1"/><emit name="echo"/></run><on name="echo"><emit name="echo"/><emit name="echo"/></on></obj>
            spore  | <kind id="spore"><run><create kn="spore"/><removeSelf/></run></kind><obj><run><delay tm="1"/><create kn="spore"/></run></obj>
            spore  | <kind id="spore"><run><create kn="spore" parent="self"/></run></kind><obj><run><delay tm="1"/><create kn="spore"/></run></obj>
            main   | <obj><run><delay tm="1"/><goto scene="main.xml"/></run><on name="scene-left"><goto scene="main.xml"/></on></obj>
            slot   | <obj><run><delay tm="1"/><load slot="slot"/></run><on name="load-failed"><load slot="slot"/></on></obj>
            """)
    void loopsWrittenInXml(String name, String scene) {
        assertThatIllegalStateException()
                .isThrownBy(() -> new TestGame(folder).load(scene).kineo.step(2))
                .withMessageContaining(name);
    }

    @Test
    void aCreateThatRunsAwayIsNamedWithItsLine() {
        TestGame game = new TestGame(folder).load("""
                <obj><run><delay tm="1"/><create kn="weed"/></run></obj>
                <kind id="weed">
                  <run><delay tm="1"/><create kn="weed" parent="self"/></run>
                </kind>""");

        assertThatIllegalStateException()
                .isThrownBy(() -> game.kineo.step(2))
                .withMessageContainingAll("main.xml:3:", "\"weed\"", "without end");
    }

    @Test
    void muchWorkAtOneMomentIsNoLoop() {
        TestGame game = new TestGame(folder)
                .load("<var id='n'/><obj><run><repeat times='100000'><set var='n' add='1'/></repeat></run></obj>");

        assertThat(game.kineo.variable("n")).isEqualTo(100_000);
    }

    private static void bounce(Actor ball, double seconds) {
        ball.run(sequence(delay(seconds), call(() -> bounce(ball, seconds / 2))));
    }

    private static void again(Actor actor) {
        actor.run(show()).onEnd(outcome -> again(actor));
    }

    private static void assertEnds(Kineo kineo, String... names) {
        assertThatIllegalStateException().isThrownBy(() -> kineo.step(2)).withMessageContainingAll(names);

        Actor next = kineo.create();
        next.run(moveBy(1, 10, 0));
        kineo.step(1);
        assertThat(next.x()).isEqualTo(10);
    }
}
