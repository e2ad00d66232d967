package dev.kineo.guarantees;

import static org.assertj.core.api.Assertions.assertThat;

import com.artemis.BaseSystem;
import dev.kineo.Checkpoint;
import dev.kineo.Kineo;
import dev.kineo.scene.Transform;
import dev.kineo.time.AgendaSystem;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code enter} and {@code leave} fire at the next tick when what is under a resting pointer changes. Every 25 ms is a tick. */
class RestingPointerTest {
    private static final String SIGN = """
        <obj id="sign" x="%s" y="%s" w="100" h="100">
          <enter><emit name="enter"/></enter> <leave><emit name="leave"/></leave> %s
        </obj>""";

    /** Its edges pass x = 300 at 620 and 870 ms. */
    private static final String PASSER =
            SIGN.formatted(100, 100, "<run><delay tm='245'/><moveBy tm='1000' x='400'/></run>");

    private static final String STILL = SIGN.formatted(300, 100, "");
    private static final String POINT = "100 move 300 100\n";

    @TempDir
    Path folder;

    private TestGame game;

    @BeforeEach
    void build() {
        game = newGame();
    }

    @AtEveryStep
    void somethingSlidesUnderItAndAway(double step) {
        game.load(PASSER).play(POINT, 2, step);
        assertThat(game.emitted).containsExactly("enter@625", "leave@875");
    }

    @AtEveryStep
    void anActionOnATickIsSeenAtThatTickAndATimerAtTheNext(double step) {
        game.load(SIGN.formatted(300, 100, """
            <run><delay tm="500"/><hide/></run>
            <st id="a"><timer tm="1000"><run><show/></run></timer></st>""")).play(POINT, 2, step);
        assertThat(game.emitted).containsExactly("enter@100", "leave@500", "enter@1008.333");
    }

    @AtEveryStep
    void aCoverThatTakesThePointerComesAndGoes(double step) {
        game.load("<kind id='lid' w='50' h='50'><click/><run><delay tm='500'/><removeSelf/></run></kind>" + STILL
                        + "<obj><run><delay tm='495'/><create kn='lid' x='300' y='100'/></run></obj>")
                .play(POINT, 2, step);
        assertThat(game.emitted).containsExactly("enter@100", "leave@500", "enter@1000");
    }

    @AtEveryStep
    void aCameraCarriesItAway(double step) {
        game.load(
                        "<obj><run><follow obj='hero' lag='100'/></run><obj id='hero' x='512' y='384'><run><delay tm='500'/><place x='612'/></run></obj>"
                                + STILL + "</obj>")
                .play(POINT, 2, step);
        // Half the gap is closed after 69 ms.
        assertThat(game.emitted).hasSize(2).last().isIn("leave@566.667", "leave@575");
    }

    @AtEveryStep
    void javaMovesItBetweenSteps(double step) {
        game.load(STILL).play(POINT, 2, step);
        game.actor("sign").x(700);
        game.play(2, step);
        game.actor("sign").get(Transform.class).x = 300;
        game.play(2, step);
        assertThat(game.emitted).containsExactly("enter@100", "leave@2008.333", "enter@4008.333");
    }

    @AtEveryStep
    void aGamesOwnSystemMovesIt(double step) {
        Transform moved = new Transform(100, 100);
        game = new TestGame(folder, Kineo.builder().fixedStep(0.025).with(new BaseSystem() {
            @Override
            protected void processSystem() {
                moved.x += 10;
            }
        }));
        game.load(STILL).actor("sign").with(moved);
        game.play(POINT, 2, step);
        assertThat(game.emitted).containsExactly("enter@408.333", "leave@658.333");
    }

    @Test
    void aPointerThatHasNeverMovedIsNowhereAlsoAfterAResume() {
        game.load(SIGN.formatted(0, 0, "")).kineo.step(1);
        game.kineo.saves().write(folder.resolve("save.json"));
        TestGame resumed = resumed();
        resumed.kineo.step(1);
        assertThat(game.emitted).isEmpty();
        assertThat(resumed.emitted).isEmpty();
        resumed.kineo.input().move(0, 0);
        assertThat(resumed.emitted).containsExactly("enter@2000");
    }

    @Test
    void outsideTheViewItIsOverNothing() {
        game.load(SIGN.formatted(100, 100, "<run><moveBy tm='1000' x='-400'/></run>"))
                .play("0 move -100 100", 2, 1);
        assertThat(game.emitted).isEmpty();
    }

    @AtEveryStep
    void neitherFiresDuringADragAndBothAfterIt(double step) {
        game.load(
                        SIGN.formatted(300, 100, "")
                                + "<obj x='600' y='100' w='40' h='40'><drag/><drop><run><hide/></run></drop><leave><emit name='dropped'/></leave></obj>")
                .play("100 down 600 100\n200 move 300 100\n995 up 300 100", 2, step);
        assertThat(game.emitted).containsExactly("dropped@1000", "enter@1000");
    }

    @AtEveryStep
    void anOverlayIsEnteredAndThenWhatLayBeneathIt(double step) {
        game.write(
                "dialog.xml",
                "<obj x='300' y='100' w='9' h='9'><enter><emit name='dialog'/></enter><key name='b'><back/></key></obj>");
        game.load(SIGN.formatted(300, 100, "<key name='o'><goto scene='dialog.xml' over='1'/></key>"))
                .play(POINT + "500 key o\n1000 key b", 2, step);
        assertThat(game.emitted).containsExactly("enter@100", "leave@500", "dialog@508.333", "enter@1008.333");
    }

    @Test
    void whatALoadPutsUnderItIsEntered() {
        game.load(STILL).kineo.saves().save("slot");
        game.play(POINT, 1, 1);
        game.kineo.saves().load("slot");
        game.kineo.step(1);
        assertThat(game.emitted).containsExactly("enter@100", "enter@1008.333");
    }

    @Test
    void itGoesOnFromASaveAndFromACheckpoint() {
        game.load(PASSER).play(POINT, 0.622, 0.622);
        game.kineo.saves().write(folder.resolve("save.json"));
        Checkpoint checkpoint = game.kineo.checkpoint();
        game.kineo.step(2);
        game.kineo.restore(checkpoint);
        game.kineo.step(2);
        assertThat(game.emitted).containsExactly("enter@625", "leave@875", "enter@625", "leave@875");

        TestGame resumed = resumed();
        resumed.play(2, 0.01);
        assertThat(resumed.emitted).containsExactly("enter@625", "leave@875");
        assertThat(resumed.kineo.checkpoint().hash())
                .isEqualTo(game.kineo.checkpoint().hash());
    }

    @Test
    void thereAreNoTicksWhileNothingChanges() {
        game.load(PASSER).play(POINT, 0.5, 0.5);
        assertThat(appointments()).as("the move and a tick").isEqualTo(2);
        game.kineo.step(1);
        game.kineo.step(0.001);
        assertThat(appointments()).isZero();
    }

    @Test
    void norInASceneThatListensForNeither() {
        game.write("next.xml", "<obj w='900' h='900'><click/><run><moveBy tm='9000' x='9'/></run></obj>");
        game.load(STILL).play(POINT, 1, 1);
        game.kineo.scenes().overlay("next.xml");
        game.kineo.step(0.1);
        assertThat(appointments()).as("the move").isOne();
    }

    private int appointments() {
        return game.kineo.world().getSystem(AgendaSystem.class).appointments();
    }

    private TestGame newGame() {
        return new TestGame(folder, Kineo.builder().seed(1));
    }

    private TestGame resumed() {
        TestGame resumed = newGame();
        resumed.kineo.resume(folder.resolve("main.xml"), folder.resolve("save.json"));
        return resumed;
    }
}
