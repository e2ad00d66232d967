package dev.kineo.guarantees;

import static org.assertj.core.api.Assertions.*;

import dev.kineo.Actor;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the pointer is over stays true across scenes, saves and loads, and a camera yields to drags and shakes. */
class PointerAndCameraTest {
    private static final String SIGN = """
            <obj id="sign" x="100" y="100" w="50" h="50">
              <enter><emit name="enter"/></enter> <leave><emit name="leave"/></leave> <key name="g">%s</key>
            </obj>""";

    private static final String LEVEL = """
            <obj id="level">
              <run><follow obj="hero"/></run> %s
              <obj id="hero" x="2000" y="300" w="80" h="80"><drag/>%s</obj>
            </obj>""";

    @TempDir
    Path folder;

    private TestGame game;

    @BeforeEach
    void build() {
        game = new TestGame(folder);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "scene='next.xml'",
                "scene='next.xml' over='1'",
                "scene='next.xml' reset='all'",
                "scene='main.xml' reset='1'"
            })
    void whatIsUnderThePointerGetsItsLeaveBeforeTheSceneChanges(String destination) {
        game.write("next.xml", "");
        game.load(SIGN.formatted("<goto " + destination + "/>"));
        game.kineo.scenes().onChange(scene -> game.kineo.emit("changed"));

        game.play("100 move 100 100\n200 key g", 0.2, 0.2);
        assertThat(game.emitted).containsExactly("enter@100", "leave@200", "changed@200");
    }

    @Test
    void soDoesWhatIsInAnOverlayThatIsClosed() {
        game.write("dialog.xml", SIGN.formatted("<back/>"));
        game.load("").kineo.scenes().overlay("dialog.xml");

        game.play("100 move 100 100\n200 key g", 1, 1);

        assertThat(game.emitted).containsExactly("enter@100", "leave@200");
    }

    @Test
    void aSceneThatCannotBeEnteredTakesNoLeave() {
        game.write("next.xml", "<nonsense/>");
        game.load(SIGN.formatted("<goto scene='next.xml'/>"));

        game.play("100 move 100 100\n200 key g", 1, 1);

        assertThat(game.emitted).containsExactly("enter@100");
    }

    @Test
    void aButtonThatOpenedADialogIsIdleBeneathIt() {
        game.write("dialog.xml", "");
        Actor button = game.load(
                        "<obj id='b' kn='button' x='100' y='100'><click><goto scene='dialog.xml' over='1'/></click></obj>")
                .actor("b");

        game.play("100 click 100 100", 1, 1);

        assertThat(button.state()).isEqualTo("idle");
    }

    @Test
    void aButtonThatWasSavedAsHoveredIsIdleIfThePointerHasGone() {
        game.load("<obj id='b' kn='button' x='100' y='100'/>");
        game.kineo.input().move(100, 100);
        game.saveAndLoad();
        assertThat(game.actor("b").state()).isEqualTo("hover");

        game.kineo.input().move(700, 500);
        game.kineo.saves().load("slot");

        assertThat(game.actor("b").state()).isEqualTo("idle");
    }

    @Test
    void aSaveMadeInReleaseHoldsTheDrop() {
        game.load("""
                <var id="paid"/>
                <obj id="till" x="400" y="100" w="90" h="90"/>
                <obj id="coin" x="100" y="100" w="30" h="30">
                  <drag/> <release><save slot="slot"/></release> <drop obj="till"><set var="paid" add="1"/></drop>
                </obj>""");

        game.play("100 down @coin\n200 move 400 100\n300 up 400 100", 1, 1);
        game.kineo.saves().load("slot");
        game.kineo.step(1);

        assertThat(game.kineo.variable("paid")).isEqualTo(1);
    }

    @Test
    void aSaveMadeInLeaveHoldsTheEnter() {
        game.load("""
                <var id="n"/>
                <obj x="100" y="100" w="50" h="50"><leave><save slot="slot"/></leave></obj>
                <obj x="300" y="100" w="50" h="50"><enter><set var="n" add="1"/></enter></obj>""");

        game.play("100 move 100 100\n200 move 300 100", 1, 1);
        game.kineo.saves().load("slot");

        assertThat(game.kineo.variable("n")).isEqualTo(1);
    }

    @Test
    void aLoadInReleaseComesAfterTheClick() {
        game.load("""
                <var id="n"/>
                <obj x="100" y="100" w="50" h="50">
                  <release><load slot="slot"/></release> <click><set var="n" add="1"/><emit name="clicked"/></click>
                </obj>""").kineo.saves().save("slot");

        game.play("100 click 100 100", 1, 1);

        assertThat(game.emitted).containsExactly("clicked@100");
        assertThat(game.kineo.variable("n")).isZero();
    }

    @Test
    void aSaveThatAJavaListenerAsksForHoldsWhatItsInputDid() {
        game.load("<var id='n'/><obj><key name='k'><set var='n' add='1'/></key></obj>");
        game.kineo.input().onKey((key, down) -> game.kineo.saves().save("slot"));

        game.kineo.input().keyDown("k");
        game.kineo.saves().load("slot");

        assertThat(game.kineo.variable("n")).isEqualTo(1);
    }

    @AtEveryStep
    void theCameraRestsWhileWhatItFollowsIsDragged(double step) {
        Actor level = game.load(LEVEL.formatted("", "")).actor("level");
        game.kineo.step(0);
        double before = level.x();
        int middle = game.kineo.width() / 2;

        game.play("100 down @hero\n200 move %s 300\n300 move %s 300".formatted(middle + 50, middle + 120), 2, step);
        assertThat(level.x()).isEqualTo(before);
        assertThat(game.actor("hero").x()).isEqualTo(2120);

        game.kineo.input().up(middle + 120, 300);
        game.kineo.step(step);
        assertThat(level.x()).isEqualTo(before - 120);
    }

    @Test
    void aShakeOnTheFollowingObjectShows() {
        String shake = "<run><shake tm='1000' x='20' seed='5'/></run>";
        game.load(LEVEL.formatted(shake, "") + "<obj id='still'>" + shake + "</obj>");

        game.kineo.step(0.11);

        assertThat(Math.abs(game.actor("still").x())).isGreaterThan(1);
        assertThat(game.actor("level").x())
                .isCloseTo(game.kineo.width() / 2.0 - 2000 + game.actor("still").x(), within(1e-9));
    }

    @Test
    void theCameraDoesNotFollowItsHerosShake() {
        game.load(LEVEL.formatted("", "<run><shake tm='1000' x='20' seed='5'/></run>"));

        game.kineo.step(0.11);

        assertThat(Math.abs(game.actor("hero").x() - 2000)).isGreaterThan(1);
        assertThat(game.actor("level").x()).isCloseTo(game.kineo.width() / 2.0 - 2000, within(1e-9));
    }
}
