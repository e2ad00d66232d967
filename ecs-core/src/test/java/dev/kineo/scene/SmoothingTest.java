package dev.kineo.scene;

import static dev.kineo.action.Actions.call;
import static dev.kineo.action.Actions.delay;
import static dev.kineo.action.Actions.follow;
import static dev.kineo.action.Actions.moveBy;
import static dev.kineo.action.Actions.place;
import static dev.kineo.action.Actions.sequence;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.artemis.BaseSystem;
import dev.kineo.Actor;
import dev.kineo.Checkpoint;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.KineoBuilder;
import dev.kineo.action.Framing;
import dev.kineo.game.internal.save.record.GameHash;
import dev.kineo.internal.history.ScriptWriter;
import dev.kineo.scene.internal.geometry.Smoothing;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What moves in steps is drawn between its last two places. */
class SmoothingTest {
    private static final double FRAME = 1 / 144.0;

    /** In pixels a second. */
    private static final double SPEED = 600;

    @Test
    void aSpriteOnA60HzStepAdvancesEvenlyAt144Hz() {
        Game game = new Game(60);
        assertThat(game.advances(() -> game.drawn(game.hero).x))
                .allSatisfy(pixels -> assertThat(pixels).isCloseTo(SPEED * FRAME, within(0.002)));
        assertThat(game.advances(game.hero::x)).containsOnly(0.0, 10.0);
    }

    @Test
    void soItDoesInSlowMotionAndItHoldsStillInAPause() {
        Game game = new Game(60);
        game.kineo.step(0.1);
        game.kineo.timeScale(0.05);
        assertThat(game.advances(() -> game.drawn(game.hero).x))
                .allSatisfy(pixels -> assertThat(pixels).isCloseTo(SPEED * FRAME * 0.05, within(0.002)));
        game.kineo.timeScale(0);
        assertThat(game.advances(() -> game.drawn(game.hero).x)).containsOnly(0.0);
        assertThat(game.drawn(game.hero).x).isLessThan(game.hero.x());
    }

    @Test
    void itTurnsTheShortWayRound() {
        Game game = new Game(60);
        game.hero.rotation(350);
        game.rule = () -> game.hero.rotation(10);
        game.kineo.step(1.25 / 60);
        assertThat(game.drawn(game.hero).rotation).isCloseTo(-5, within(0.01));
    }

    @Test
    void whatIsNotSmoothedIsDrawnWithItsOwnTransform() {
        Game game = new Game(60);
        game.kineo.step(1.5 / 60);
        assertThat(game.smoothing.isIdle()).isFalse();
        assertThat(game.drawn(game.level)).isSameAs(game.level.get(Transform.class));

        game.hero.without(Smooth.class);
        game.kineo.step(1 / 60.0);
        assertThat(game.smoothing.isIdle()).isTrue();
        assertThat(game.drawn(game.hero)).isSameAs(game.hero.get(Transform.class));
    }

    @Test
    void aClickHitsItWhereItIsDrawnAndAllElseSeesItsTransform() {
        Game game = new Game(60);
        List<Double> clicks = new ArrayList<>();
        game.hero.size(4, 4).onClick(() -> clicks.add(game.kineo.input().x()));
        game.kineo.step(1.5 / 60);
        game.kineo.input().click(10, 0);
        game.kineo.input().click(5, 0);
        assertThat(clicks).containsExactly(5.0);
        assertThat(game.hero.bounds(new Bounds()).left).isEqualTo(8);
    }

    @Test
    void theNextEntityWithItsIdStartsAfresh() {
        Game game = new Game(60);
        game.kineo.step(1.5 / 60);
        int id = game.hero.id();
        game.rule = () -> {};
        game.hero.delete();
        game.kineo.step(0);
        Actor next = game.kineo.create().with(new Smooth());
        assertThat(next.id()).isEqualTo(id);
        assertThat(game.drawn(next).x).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"at", "place", "callback", "jumped", "parent", "between", "field"})
    void placingIsNotSmeared(String way) {
        Game game = new Game(60);
        Actor hero = game.hero;
        game.kineo.step(1.5 / 60);
        game.rule = () -> {};
        switch (way) {
            case "at" -> game.rule = () -> hero.at(900, 0);
            case "place" -> hero.run(sequence(delay(0.01), place(900, 0)));
            case "callback" -> hero.run(sequence(delay(0.01), call(() -> hero.x(900))));
            case "jumped" -> game.rule = () -> hero.x(900).get(Smooth.class).jumped = true;
            case "parent" -> game.rule = () -> hero.x(900).detach();
            case "between" -> hero.x(900);
            default -> hero.get(Transform.class).x = 905;
        }
        game.kineo.step(way.equals("between") || way.equals("field") ? 0 : 1 / 60.0);
        assertThat(game.drawn(hero).x).isCloseTo(900, within(0.001));
    }

    @Test
    void aPlainCameraHoldsASmoothedHeroStillOnScreen() {
        Game game = new Game(60);
        game.level.scale(2).run(follow(game.hero));
        assertThat(game.advances(() -> game.drawn(game.level).x))
                .allSatisfy(pixels -> assertThat(pixels).isCloseTo(-2 * SPEED * FRAME, within(0.004)));
        assertThat(game.advances(() -> game.drawn(game.level).x + 2 * game.drawn(game.hero).x))
                .allSatisfy(pixels -> assertThat(pixels).isCloseTo(0, within(1e-9)));
    }

    @Test
    void soDoesOneInsideACameraThatLags() {
        Game game = new Game(60);
        Actor outer = game.kineo.create();
        game.level.parent(outer).run(follow(game.hero));
        outer.run(follow(game.kineo.create().parent(outer).at(9000, 0), Framing.DEFAULT.withLag(3)));
        assertThat(game.advances(() -> game.drawn(outer).x + game.drawn(game.level).x + game.drawn(game.hero).x))
                .allSatisfy(pixels -> assertThat(pixels).isCloseTo(0, within(1e-9)));
        assertThat(game.drawn(outer).x).isGreaterThan(outer.x());
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 120})
    void aCameraWithALagDoesNotJudderAgainstIt(int rate) {
        Game game = new Game(rate);
        game.level.run(follow(game.hero, Framing.DEFAULT.withLag(0.1)));
        game.kineo.step(3);
        assertThat(game.advances(() -> game.drawn(game.level).x + game.drawn(game.hero).x))
                .allSatisfy(pixels -> assertThat(pixels).isCloseTo(0, within(0.002)));
    }

    @Test
    void withNoFixedStepACameraIsDrawnBetweenItsTicks() {
        Game game = new Game(0);
        game.hero.run(moveBy(10, 10 * SPEED, 0));
        game.level.run(follow(game.hero, Framing.DEFAULT.withLag(0.1)));
        game.kineo.step(3);
        assertThat(game.advances(() -> game.drawn(game.level).x))
                .allSatisfy(pixels -> assertThat(pixels).isCloseTo(-SPEED * FRAME, within(0.002)));
        assertThat(game.advances(game.level::x)).contains(0.0);

        game.level.at(0, 0);
        assertThat(game.drawn(game.level).x).isZero();
        game.kineo.step(20);
        assertThat(game.smoothing.isIdle()).isTrue();
    }

    @Test
    void theGameIsTheSameAtAnyFrameRateAndASystemSeesNoFrame() {
        Set<List<Object>> results = new HashSet<>();
        for (int rate : new int[] {7, 60, 144}) {
            Game game = new Game(60);
            game.level.run(follow(game.hero, Framing.DEFAULT.withLag(0.1)));
            List<Double> seen = new ArrayList<>();
            game.rule = () -> seen.add(game.drawn(game.hero.x(game.hero.x() + 10)).x + game.drawn(game.level).x);
            for (int frame = 0; frame < rate; frame++) {
                game.kineo.step(1.0 / rate);
            }
            results.add(List.of(seen, GameHash.of(game.kineo.world())));
        }
        assertThat(results).hasSize(1);
    }

    @Test
    void aRecordedScriptPicksWhatThePlayerSawAtAnyFrameRate() throws IOException {
        Game played = new Game(60);
        played.level.run(follow(played.hero, Framing.DEFAULT.withLag(0.3)));
        List<Double> seen = played.noteAtPresses();
        StringWriter script = new StringWriter();
        ScriptWriter writer = new ScriptWriter(played.kineo.world(), script);
        for (int frame = 0; frame < 144; frame++) {
            played.kineo.input().click(frame, 0);
            played.kineo.input().key("k");
            played.kineo.step(FRAME);
        }
        writer.close();
        assertThat(Set.copyOf(seen)).hasSizeGreaterThan(130);

        Game replayed = new Game(60);
        replayed.level.run(follow(replayed.hero, Framing.DEFAULT.withLag(0.3)));
        List<Double> again = replayed.noteAtPresses();
        replayed.kineo.replay(InputScript.parse(script.toString()));
        replayed.kineo.step(1);
        assertThat(again).isEqualTo(seen);
        assertThat(GameHash.of(replayed.kineo.world())).isEqualTo(GameHash.of(played.kineo.world()));
    }

    @Test
    void aCheckpointIsDrawnAsItWasAndASaveKeepsTheComponent() {
        Game game = new Game(60);
        Checkpoint first = game.kineo.checkpoint();
        game.kineo.step(0.1);
        game.kineo.restore(first);
        game.kineo.step(1.5 / 60);
        Checkpoint second = game.kineo.checkpoint();
        game.kineo.step(0.123);
        game.kineo.restore(second);
        assertThat(game.drawn(game.hero).x).isCloseTo(5, within(0.001));

        game.level.name("level").saved(true);
        game.kineo.saves().save("slot");
        game.kineo.saves().load("slot");
        Actor level = game.kineo.find("level").orElseThrow();
        assertThat(level.has(Smooth.class)).isFalse();
        assertThat(level.children().get(0).has(Smooth.class)).isTrue();
    }

    /** A level with a smoothed hero, which a system moves to the right so many times a second. */
    private static final class Game {
        final Kineo kineo;
        final Smoothing smoothing;
        final Actor level;
        final Actor hero;
        Runnable rule;

        Game(int rate) {
            KineoBuilder builder = Kineo.builder().seed(1);
            kineo = (rate == 0
                            ? builder
                            : builder.fixedStep(1.0 / rate).with(new BaseSystem() {
                                @Override
                                protected void processSystem() {
                                    if (world.delta > 0) {
                                        rule.run();
                                    }
                                }
                            }))
                    .build();
            smoothing = kineo.world().getSystem(Smoothing.class);
            level = kineo.create();
            hero = kineo.create().parent(level).with(new Smooth());
            rule = () -> hero.get(Transform.class).x += SPEED / rate;
        }

        Transform drawn(Actor actor) {
            return smoothing.drawn(actor.id(), actor.get(Transform.class));
        }

        /** By how much a number changes with each frame of a second, once the game is under way. */
        List<Double> advances(DoubleSupplier number) {
            kineo.step(0.1);
            return DoubleStream.generate(() -> {
                        double before = number.getAsDouble();
                        kineo.step(FRAME);
                        return number.getAsDouble() - before;
                    })
                    .limit(144)
                    .boxed()
                    .toList();
        }

        /** Where on screen the hero is picked, at each press. */
        List<Double> noteAtPresses() {
            List<Double> seen = new ArrayList<>();
            kineo.input().onButton((button, down) -> seen.add(drawn(level).x + drawn(hero).x));
            return seen;
        }
    }
}
