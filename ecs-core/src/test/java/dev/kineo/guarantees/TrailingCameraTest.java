package dev.kineo.guarantees;

import static dev.kineo.action.Actions.follow;
import static dev.kineo.action.Actions.moveBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kineo.Actor;
import dev.kineo.Checkpoint;
import dev.kineo.Kineo;
import dev.kineo.action.Framing;
import dev.kineo.scene.Transform;
import dev.kineo.time.AgendaSystem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.joml.Vector2d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A camera with a lag or a dead zone, and one camera inside another. The view's middle is 512,384. */
class TrailingCameraTest {
    private static final String LEVEL = """
        <obj id="level">
          <run><follow obj="hero" %s/></run>%s
          <obj id="hero" x="512" y="384" w="80" h="80"><drag/><run>%s</run></obj>
        </obj>""";

    /** It walks, rests until the camera sleeps, and is then moved on a tick, between two, and by a key. */
    private static final String WALK = """
        <moveBy tm="330" x="700" y="-90" ease="sineOut"/><delay tm="2670"/><place x="100"/>
        <delay tm="2503"/><jumpBy tm="300" x="400" height="200"/>""";

    private static final String KEY = "<key name='k'><set obj='hero' x='1500'/></key>";

    @TempDir
    Path folder;

    private TestGame game;

    @BeforeEach
    void build() {
        game = newGame();
    }

    @AtEveryStep
    void aLagCloses63PercentOfTheGapInItsTime(double step) {
        load("lag='2000'", "<place x='1512' y='884'/>");
        game.play(2, step);
        assertThat(level().x()).isCloseTo(-1000 * (1 - Math.exp(-1)), within(1e-9));
        assertThat(level().y()).isCloseTo(-500 * (1 - Math.exp(-1)), within(1e-9));
    }

    @Test
    void itArrivesExactlyAndThenCostsNothing() {
        load("lag='100'", "<moveBy tm='500' x='333.3'/>");
        game.kineo.step(0.6);
        assertThat(ticksWaiting()).isOne();
        game.kineo.step(2);
        assertThat(level().x()).isEqualTo(512 - hero().x());
        game.kineo.step(0.001);
        assertThat(ticksWaiting()).isZero();
    }

    @Test
    void itRestsWhileOnlyOtherThingsMove() {
        game.load(LEVEL.formatted(
                "lag='100'", "<obj><run><moveBy tm='9000' x='50'/></run></obj>", "<fadeOut tm='9000'/>"));
        game.kineo.step(1);
        assertThat(ticksWaiting()).as("the two leaves").isEqualTo(2);
    }

    @AtEveryStep
    void theHeroMovesFreelyInTheBoxAndPushesItsEdge(double step) {
        load(
                "w='200' h='100'",
                "<moveBy tm='2000' x='100' y='-50'/><moveBy tm='1000' x='300' y='-20'/><moveBy tm='1000' x='-150' y='90'/>");
        game.play(2, step);
        assertThat(place(level())).isEqualTo(new Vector2d());
        game.play(2, step);
        assertThat(level().x()).isCloseTo(-300, within(1e-6));
        assertThat(level().y()).isCloseTo(20, within(1e-6));
    }

    @Test
    void theBoxIsTheViewsUnderAZoomAndATurn() {
        load("w='200' h='100'", "<delay tm='1'/>");
        level().scale(2).rotation(90);
        hero().at(512 + 1000, 384 - 1000);
        game.kineo.step(0.1);
        assertThat(hero().toScene(0, 0, new Vector2d()).distance(512 + 100, 384 + 50))
                .isLessThan(1e-6);
        assertThat(ticksWaiting()).isZero();
    }

    @Test
    void aZoomKeepsWhatIsInTheMiddle() {
        game.load(LEVEL.formatted("lag='300'", "<run><scaleTo tm='1000' s='3'/></run>", "<delay tm='1'/>"));
        game.kineo.step(0.5031);
        assertThat(hero().toScene(0, 0, new Vector2d()).distance(512, 384)).isLessThan(1e-9);
    }

    @Test
    void nothingOutsideTheBoundsShowsEvenAtTheStart() {
        load("lag='300' x1='200' y1='0' x2='2000' y2='768'", "<place x='5000' y='0'/>");
        assertThat(place(level())).isEqualTo(new Vector2d(-200, 0));
        game.kineo.step(9);
        assertThat(place(level())).isEqualTo(new Vector2d(1024 - 2000, 0));
    }

    @Test
    void placingTheLevelCutsToThere() {
        load("lag='1000'", "<place x='2512'/>");
        game.kineo.step(0.5);
        level().at(-1500, 0);
        assertThat(level().x()).isEqualTo(-1500);
        game.kineo.step(1);
        assertThat(level().x()).isCloseTo(-2000 + 500 * Math.exp(-1), within(1e-9));
    }

    @Test
    void aTimeScaleStretchesTheLagAndAPauseHoldsIt() {
        load("lag='1000'", "<place x='1512'/>");
        level().timeScale(0.5);
        game.kineo.step(1);
        level().paused(true);
        game.kineo.step(5);
        assertThat(ticksWaiting()).isZero();
        level().paused(false);
        game.kineo.step(1);
        assertThat(level().x()).isCloseTo(-1000 * (1 - Math.exp(-1)), within(1e-9));
    }

    @Test
    void itRestsWhileItsHeroIsDraggedAndShowsAShake() {
        game.load(LEVEL.formatted(
                "lag='100'", "<key name='s'><run><shake tm='1000' x='20'/></run></key>", "<delay tm='1'/>"));
        game.play("100 down @hero\n200 move 812 384", 1, 1);
        assertThat(level().x()).isZero();
        game.play("1000 up 812 384\n3000 key s", 2.11, 2.11);
        assertThat(Math.abs(level().x() + 300)).isBetween(1.0, 20.0);
        game.kineo.step(1);
        assertThat(level().x()).isEqualTo(-300);
    }

    @AtEveryStep
    void itWakesForATransformThatIsWrittenBetweenSteps(double step) {
        load("lag='2000'", "<delay tm='1'/>");
        game.kineo.step(1);
        hero().get(Transform.class).x += 1000;
        game.play(2, step);
        assertThat(level().x()).isCloseTo(-1000 * (1 - Math.exp(-1)), within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"lag='120'", "w='150' h='80'", "lag='90' w='150' x1='0' x2='1900'"})
    void itIsTheSameGameAtAnyStepThroughASaveAndFromACheckpoint(String attributes) {
        String script = "5900 key k";
        String scene = LEVEL.formatted(attributes, KEY, WALK);
        TestGame whole = newGame().load(scene);
        whole.play(script, 6, 6);
        long expected = whole.kineo.checkpoint().hash();
        assertThat(whole.actor("level").x()).isLessThan(-100);

        for (double step : new double[] {0.001, 1 / 144.0, 1 / 60.0, 0.25}) {
            TestGame stepped = newGame().load(scene);
            stepped.play(script, 6, step);
            assertThat(stepped.kineo.checkpoint().hash()).as("step %s", step).isEqualTo(expected);
        }

        game.load(scene).play(script, 5.604, 5.604);
        game.kineo.saves().write(folder.resolve("save.json"));
        Checkpoint checkpoint = game.kineo.checkpoint();
        game.kineo.step(3);
        game.kineo.restore(checkpoint);
        game.kineo.step(0.396);
        assertThat(game.kineo.checkpoint().hash()).isEqualTo(expected);

        TestGame resumed = newGame();
        resumed.kineo.resume(folder.resolve("main.xml"), folder.resolve("save.json"));
        resumed.play(script, 0.396, 0.396);
        assertThat(resumed.kineo.checkpoint().hash()).isEqualTo(expected);
    }

    @Test
    void javaHasTheSameCameraAndSavesIt() {
        load("lag='150' w='100' h='40' x1='0' y1='0' x2='1400' y2='900'", "<moveBy tm='1000' x='900' y='300'/>");
        game.kineo.step(0.6);

        TestGame java = newGame().load("");
        Actor level = java.kineo.create().name("level").saved(true);
        Actor hero = java.kineo.create().parent(level).at(512, 384);
        level.run(follow(
                hero, Framing.DEFAULT.withLag(0.15).withBounds(0, 0, 1400, 900).withDeadZone(100, 40)));
        hero.run(moveBy(1, 900, 300));
        java.kineo.step(0.304);
        java.saveAndLoad();
        java.kineo.step(0.296);
        assertThat(place(java.actor("level"))).isEqualTo(place(level()));
        assertThat(level().x()).isLessThan(-100);
        assertThat(java.warnings).isEmpty();
    }

    @Test
    void aNegativeLagOrBoxIsRefused() {
        assertThat(game.check(LEVEL.formatted("lag='-1' w='-2'", "", "<show/>")))
                .hasSize(2)
                .allMatch(found -> found.startsWith("2: error"));
        assertThatThrownBy(() -> Framing.DEFAULT.withLag(-1)).hasMessageContaining("lag");
        assertThatThrownBy(() -> Framing.DEFAULT.withDeadZone(1, Double.NaN)).hasMessageContaining("height");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "obj='guide'|",
                "obj='hero' x1='0' x2='1400'|",
                "obj='guide' lag='200'|",
                "obj='hero'|lag='150'",
                "obj='hero' lag='80'|w='90' x1='0'"
            })
    void aFollowInsideAnotherGivesTheSameAtAnyStep(String both) {
        String scene = """
            <var id="seen"/>
            <obj id="outer">
              <run><follow %s/></run>
              <obj id="guide"><run><moveBy tm="3000" x="2100" y="70"/></run></obj>
              <obj id="inner" rot="10">
                <run><follow obj="hero" %s/></run>
                <obj id="hero"><run><moveBy tm="1234" x="900" y="300"/><removeSelf/></run></obj>
              </obj>
            </obj>
            <obj><st id="a"><timer tm="777"><set var="seen" value="{@inner.x + 3 * @outer.x}"/></timer></st></obj>""".formatted((Object[]) both.split("\\|", -1));
        Set<List<Object>> results = new HashSet<>();
        for (double step : new double[] {0.001, 1 / 60.0, 0.4, 2}) {
            TestGame stepped = newGame().load(scene);
            stepped.play(2, step);
            results.add(List.of(
                    stepped.kineo.variable("seen"),
                    place(stepped.actor("inner")),
                    stepped.kineo.checkpoint().hash()));
        }
        assertThat(results).hasSize(1);
    }

    @Test
    void theInnerCameraCentresItsHeroWhereverTheOuterHasGone() {
        game.load("""
            <obj id="outer">
              <run><follow obj="guide"/></run>
              <obj id="guide"><run><moveBy tm="1000" x="2000"/></run></obj>
              <obj id="inner"><run><follow obj="hero"/></run><obj id="hero" x="40" y="70"/></obj>
            </obj>""");
        List<Vector2d> seen = new ArrayList<>();
        game.after(0.5, () -> seen.add(hero().toScene(0, 0, new Vector2d())));
        game.kineo.step(1);
        assertThat(seen).containsExactly(new Vector2d(512, 384));
    }

    private TestGame newGame() {
        return new TestGame(folder, Kineo.builder().seed(1));
    }

    private void load(String attributes, String walk) {
        game.load(LEVEL.formatted(attributes, "", walk));
    }

    private Actor level() {
        return game.actor("level");
    }

    private Actor hero() {
        return game.actor("hero");
    }

    private int ticksWaiting() {
        return game.kineo.world().getSystem(AgendaSystem.class).appointments();
    }

    private static Vector2d place(Actor actor) {
        return new Vector2d(actor.x() + 0.0, actor.y() + 0.0);
    }
}
