package dev.kineo;

import static dev.kineo.action.Actions.*;
import static org.assertj.core.api.Assertions.*;

import com.artemis.Component;
import dev.kineo.action.ActionHandle;
import dev.kineo.action.Ease;
import dev.kineo.action.Route;
import dev.kineo.scene.Transform;
import dev.kineo.xml.Diagnostic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoutesTest {
    private static final Route ROAD = Route.through(0, 0, 300, 0, 300, 400);

    private final Kineo kineo = Kineo.builder().saved("walker", Walker.class).build();
    private final Actor creep = kineo.create().at(-50, 77).name("creep").with(new Walker());

    @Test
    void alongStartsAtTheFirstPointAndKeepsItsSpeedRoundCorners() {
        ActionHandle walk = creep.run(along(ROAD, 70));
        assertThat(ROAD.length()).isEqualTo(700);
        assertThat(walk.action().duration()).isEqualTo(10);
        assertAt(creep, 0, 0);
        kineo.step(5);
        assertAt(creep, 300, 50);
        assertThat(walk.progress()).isEqualTo(0.5);
        assertThat(creep.rotation()).isZero();
        kineo.step(5);
        assertThat(List.of(creep.x(), creep.y(), walk.isDone())).containsExactly(300.0, 400.0, true);
    }

    @Test
    void itFacesTheWayTakesOverFromAnOlderToLeafAndAddsToAMove() {
        creep.run(moveTo(20, 900, 900));
        creep.run(moveBy(10, 0, 10));
        creep.run(alongFacing(ROAD, 70));
        kineo.step(5);
        assertAt(creep, 300, 55);
        assertThat(creep.rotation()).isEqualTo(90);
        creep.x(creep.x() + 7);
        kineo.step(20);
        assertAt(creep, 307, 410);
    }

    @Test
    void itStartsAtTheFirstPointInEachRoundAndPlaysBackwardsAndEased() {
        creep.run(repeatForever(sequence(delay(1), along(ROAD, 700))));
        Actor back = kineo.create().at(9, 9);
        back.run(sequence(delay(2.75), reverseTime(along(ROAD, 700))));
        Actor eased = kineo.create().at(9, 9);
        eased.run(along(ROAD, 100).ease(Ease.QUAD_IN));
        kineo.step(3.5);
        assertAt(creep, 300, 50);
        assertAt(back, 175, 0);
        assertAt(eased, 175, 0);
    }

    @Test
    void aChaseNeverBringsBackATransformAndIsDrawnBetweenTicks() {
        Actor shot = kineo.create().at(1150, 77).size(2, 2);
        ActionHandle chase = shot.run(chase(creep, 1200));
        kineo.step(1.5 / 120);
        assertAt(shot, 1140, 77);
        assertThat(kineo.pick(1145, 77)).isEqualTo(shot);
        shot.without(Transform.class);
        kineo.step(0.1);
        assertThat(List.of(chase.isDone(), shot.has(Transform.class))).containsExactly(true, false);
    }

    @Test
    void aRoundedCornerIsAnArcThatShrinksToFit() {
        Route round = ROAD.rounded(100);
        assertThat(round.length()).isCloseTo(500 + 50 * Math.PI, within(0.02));
        assertThat(round.placeAt(200 + 25 * Math.PI, new Vector2d()).distance(200, 100))
                .isCloseTo(100, within(0.02));
        assertThat(round.headingAt(200 + 25 * Math.PI)).isCloseTo(45, within(0.01));
        assertThat(round.reversed().headingAt(round.length())).isEqualTo(180);
        assertThat(ROAD.rounded(1e9).length()).isCloseTo(100 + 150 * Math.PI, within(0.05));
        assertThat(Route.through(0, 0, 100, 0, 0, 0).rounded(20).length()).isEqualTo(200);
    }

    @Test
    void aSmoothRoutePassesItsPointsAtAnEvenSpeedAndWithNoKink() {
        Route loop = Route.through(0, 0, 300, 0, 310, 10, 0, 400, 0, 0).smooth();
        assertThat(loop.distanceTo(310, 10)).isCloseTo(0, within(1e-9));
        assertThat(loop.headingAt(loop.length())).isCloseTo(loop.headingAt(0), within(1e-9));
        for (double at = 0; at < loop.length() - 1; at++) {
            Vector2d step = loop.placeAt(at + 1, new Vector2d()).sub(loop.placeAt(at, new Vector2d()));
            assertThat(step.length()).isCloseTo(1, within(0.01));
            assertThat(Math.IEEEremainder(Math.toDegrees(Math.atan2(step.y, step.x)) - loop.headingAt(at + 0.5), 360))
                    .isCloseTo(0, within(5.0));
        }
    }

    @Test
    void aRepeatedPointIsHarmless() {
        Route repeated = Route.through(0, 0, 0, 0, 300, 0, 300, 0, 300, 400, 300, 400);
        assertThat(repeated.points()).isEqualTo(ROAD.points());
        assertThat(repeated.rounded(30).points()).isEqualTo(ROAD.rounded(30).points());
        assertThat(repeated.smooth().points()).isEqualTo(ROAD.smooth().points());
        assertThat(creep.run(alongFacing(Route.through(5, 6, 5, 6).smooth(), 1)).isDone())
                .isTrue();
        assertAt(creep, 5, 6);
    }

    @Test
    void badArgumentsAreRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Route.through(1, 2))
                .withMessageStartingWith("points");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Route.through(1, 2, 3, 4, 5))
                .withMessageStartingWith("points");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Route.through(1, 2, 3, Double.NaN))
                .withMessageStartingWith("points");
        assertThatIllegalArgumentException().isThrownBy(() -> ROAD.rounded(-1)).withMessageStartingWith("radius");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> creep.run(along(ROAD, 0)))
                .withMessageStartingWith("speed");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> creep.run(chase(creep, -1)))
                .withMessageStartingWith("speed");
    }

    @Test
    void progressIsRightForWhateverGoesByASpeed() {
        ActionHandle alone = kineo.create().run(moveToAtSpeed(100, 400, 0));
        ActionHandle inGroups = kineo.create().run(sequence(speed(2, moveToAtSpeed(100, 400, 0)), repeat(2, delay(3))));
        ActionHandle chasing = kineo.create().at(-50, 477).run(chase(creep, 100));
        ActionHandle beforeAnother = kineo.create().run(sequence(delay(2), moveToAtSpeed(1, 5, 5)));
        kineo.step(1);
        assertThat(List.of(alone.progress(), inGroups.progress(), beforeAnother.progress()))
                .containsExactly(0.25, 0.125, 0.0);
        assertThat(chasing.progress()).isCloseTo(0.25, within(1e-9));
        alone.stop();
        kineo.step(3);
        assertThat(List.of(alone.progress(), inGroups.progress(), chasing.progress()))
                .containsExactly(0.25, 0.5, 1.0);
    }

    @Test
    void aChaseEndsOnItsQuarryInAnotherParentsSpace() {
        Actor shot = kineo.create().parent(kineo.create().at(-50, 377).rotation(90));
        List<Double> arrivals = new ArrayList<>();
        shot.run(sequence(chaseFacing(creep, 100), call(() -> arrivals.add(kineo.time()))));
        kineo.step(1);
        assertAt(shot, -100, 0);
        assertThat(Math.abs(shot.rotation())).isCloseTo(180, within(1e-9));
        kineo.step(5);
        assertThat(arrivals).containsExactly(3.0);
        assertAt(shot, -300, 0);
        assertThat(kineo.census().appointments()).isZero();
    }

    @Test
    void anActorFacesAnotherWhateverItsParentsTurn() {
        Actor turret = kineo.create().parent(kineo.create().at(-50, 0).rotation(30));
        assertThat(turret.face(creep).rotation()).isCloseTo(60, within(1e-9));
        assertThat(turret.face(turret).rotation()).isCloseTo(60, within(1e-9));
    }

    @Test
    void aChaseEndsAtTheInstantAtWhichItsQuarryIsGone() {
        List<Double> ends = new ArrayList<>();
        kineo.create().run(chase(creep, 1)).onEnd(outcome -> ends.add(kineo.time()));
        creep.run(sequence(delay(0.501), removeSelf()));
        kineo.step(1);
        assertThat(ends).containsExactly(0.501);
        assertThat(kineo.create().run(chase(creep, 1)).isDone()).isTrue();
    }

    @Test
    void aChaseLivesByItsOwnTimeAndFinishesOnItsQuarry() {
        Actor shot = kineo.create().at(950, 77).timeScale(2);
        ActionHandle chase = shot.run(chase(creep, 100));
        kineo.step(1);
        assertAt(shot, 750, 77);
        chase.pause();
        kineo.step(1);
        assertThat(kineo.census().appointments()).isZero();
        chase.resume();
        kineo.step(1);
        assertAt(shot, 550, 77);
        chase.finish();
        assertAt(shot, -50, 77);
        Actor late = kineo.create();
        late.run(sequence(delay(1), chase(creep, 1))).finish();
        assertAt(late, -50, 77);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 144})
    void bothAreTheSameAtAnyFrameRateAndThroughSavesAndCheckpoints(int rate) {
        Kineo whole = hunt();
        whole.step(3);
        Kineo cut = hunt();
        IntStream.range(0, rate).forEach(frame -> cut.step(1.0 / rate));
        Checkpoint early = cut.checkpoint();
        cut.step(9);
        cut.restore(early);
        cut.saves().save("slot");
        cut.saves().load("slot");
        IntStream.range(0, 2 * rate).forEach(frame -> cut.step(1.0 / rate));
        assertThat(cut.all(Walker.class))
                .extracting(Actor::x, Actor::y, Actor::rotation, walker -> walker.get(Walker.class).way)
                .isEqualTo(whole.all(Walker.class).stream()
                        .map(walker -> tuple(walker.x(), walker.y(), walker.rotation(), ROAD))
                        .toList());
    }

    @Test
    void xmlHasBoth(@TempDir Path folder) throws IOException {
        kineo.load(Files.writeString(folder.resolve("road.xml"), """
                <scene>
                  <var id="pace" value="0.2"/>
                  <obj id="walker"><run><along points="0,0 300,0 300,400" v="0.07" face="1"/></run>
                    <obj id="bar" y="-20" upright="1" raised="1"/></obj>
                  <obj id="rounded"><run><along points="0,0 300,0 300,400" v="{pace}" round="100"/></run></obj>
                  <obj id="post" x="500"/>
                  <obj id="shot"><run><chase obj="post" v="{pace}"/><removeSelf/></run></obj>
                </scene>"""));
        kineo.step(1);
        assertThat(kineo.find("rounded").orElseThrow().x()).isCloseTo(200, within(1e-3));
        kineo.variable("pace", 0.1);
        kineo.saves().save("slot");
        kineo.saves().load("slot");
        kineo.step(2);
        assertAt(kineo.find("shot").orElseThrow(), 400, 0);
        kineo.step(2);
        assertThat(kineo.find("shot")).isEmpty();
        assertThat(kineo.find("bar").orElseThrow().toScene(0, 0, new Vector2d()))
                .isEqualTo(new Vector2d(300, 30));
        assertThat(kineo.check(Files.writeString(folder.resolve("bad.xml"), """
                <scene><obj><run>
                <along points="1,2" v="1"/>
                <along points="1,2 3,4" v="0"/>
                <chase obj="nobody" v="-1"/>
                <along points="1,2 3,x" v="1" round="-1"/>
                </run></obj></scene>""")))
                .extracting(Diagnostic::line)
                .containsExactly(2, 3, 4, 4, 5, 5);
    }

    private static Kineo hunt() {
        Kineo game = Kineo.builder().saved("walker", Walker.class).build();
        Actor quarry = game.create().with(new Walker());
        quarry.run(alongFacing(ROAD.smooth(), 130));
        for (int i = 1; i < 4; i++) {
            Actor hunter = game.create().at(-90 * i, 200).with(new Walker());
            hunter.run(sequence(delay(0.013 * i), chaseFacing(quarry, 90)));
            quarry = hunter;
        }
        game.all(Walker.class).forEach(walker -> walker.get(Walker.class).way = ROAD);
        return game;
    }

    private static void assertAt(Actor actor, double x, double y) {
        assertThat(new double[] {actor.x(), actor.y()}).containsExactly(new double[] {x, y}, within(1e-9));
    }

    public static final class Walker extends Component {
        public @Nullable Route way;
    }
}
