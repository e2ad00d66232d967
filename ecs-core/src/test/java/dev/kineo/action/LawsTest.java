package dev.kineo.action;

import static dev.kineo.action.Actions.emit;
import static dev.kineo.action.Actions.moveTo;
import static dev.kineo.action.Actions.reverseTime;
import static dev.kineo.action.Actions.scaleTo;
import static dev.kineo.action.Actions.sequence;
import static dev.kineo.action.Actions.spawn;
import static dev.kineo.action.Actions.targeted;
import static dev.kineo.action.Actions.tween;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kineo.Actor;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.data.Offset;

/** What holds for every tree of actions. */
class LawsTest {
    private static final Offset<Double> CLOSE = within(1e-3);

    @Property(tries = 400, seed = "1")
    void howTimeIsCutChangesNothing(@ForAll long seed) {
        Stage whole = Stage.after(0, Trees.any(seed), Trees.any(seed + 1));
        Stage ragged = Stage.after(0, Trees.any(seed), Trees.any(seed + 1));
        Random random = new Random(seed);
        for (double time : new double[] {0.137, 0.5, 1.211, 3, 400}) {
            whole.until(time, time);
            while (ragged.kineo.time() < Math.min(time, 5) - 0.05) {
                ragged.kineo.step(random.nextDouble(0.05));
            }
            ragged.until(time, time);
            assertThat(ragged.values()).as("at %s", time).containsExactly(whole.values());
        }
        assertThat(ragged.log).isEqualTo(whole.log);
        assertThat(whole.kineo.census().appointments()).isZero();
    }

    @Property(tries = 200, seed = "2")
    void anActionAndThenItsMirrorReturnToTheStart(@ForAll long seed) {
        Action action = Trees.reversible(seed);
        Stage stage = Stage.after(2 * action.duration() + 0.001, sequence(action, action.reverse()));
        assertThat(stage.values()).containsExactly(new Stage().values(), CLOSE);
    }

    @Property(tries = 200, seed = "3")
    void aMirrorGoesBackAlongThePath(@ForAll long seed) {
        Action action = Trees.reversible(seed);
        Assume.that(action.duration() > 0);
        double time = new Random(seed).nextDouble() * action.duration();
        Stage back = Stage.after(action.duration() + time, sequence(action, action.reverse()));
        assertThat(back.values())
                .containsExactly(Stage.after(action.duration() - time, action).values(), within(0.1));
    }

    @Property(tries = 200, seed = "4")
    void stackedMovesAddUp(@ForAll long seed) {
        Action first = Trees.reversible(seed);
        Action second = Trees.reversible(seed + 1);
        double time = new Random(seed).nextDouble(2);
        Actor both = Stage.after(time, first, second).actor;
        for (dev.kineo.scene.Property property :
                List.of(dev.kineo.scene.Property.X, dev.kineo.scene.Property.ROTATION)) {
            double sum = Stage.after(time, first).actor.get(property)
                    + Stage.after(time, second).actor.get(property);
            assertThat(both.get(property)).isCloseTo(sum, CLOSE);
        }
    }

    @Property(tries = 200, seed = "5")
    void anEasedGroupShowsWhatItWouldShowAtTheEasedTime(@ForAll long seed) {
        Action action = sequence(Trees.reversible(seed), Trees.reversible(seed + 1));
        Random random = new Random(seed);
        Ease ease = List.of(Ease.BOUNCE_OUT, Ease.BOUNCE_IN_OUT, Ease.SINE_IN, Ease.CUBIC_IN_OUT)
                .get(random.nextInt(4));
        double share = random.nextDouble();
        Stage eased = Stage.after(share * action.duration(), action.ease(ease));
        assertThat(eased.values())
                .containsExactly(
                        Stage.after(ease.at(share) * action.duration(), action).values(), within(0.1));
    }

    @Property(tries = 200, seed = "6")
    void reverseTimeShowsTheChildFromItsEnd(@ForAll long seed) {
        Action action = sequence(Trees.reversible(seed), scaleTo(0.2, 3), moveTo(0.3, 5, 5), scaleTo(0.2, 0.5));
        double time = new Random(seed).nextDouble() * action.duration();
        Stage reversed = Stage.after(time, reverseTime(action));
        assertThat(reversed.values())
                .containsExactly(Stage.after(action.duration() - time, action).values(), within(0.1));
    }

    @Property(tries = 300, seed = "7")
    void aPauseOnlyShiftsTime(@ForAll long seed) {
        Action action = Trees.any(seed);
        double when = new Random(seed).nextInt(20) * 0.05;
        Stage plain = Stage.after(when, action);
        Stage paused = Stage.after(when, action);
        paused.actor.actions().pause();
        paused.kineo.step(7);
        assertThat(paused.values()).containsExactly(plain.values(), CLOSE);
        paused.actor.actions().resume();
        for (double step : new double[] {0.013, 0.4, 400}) {
            plain.kineo.step(step);
            paused.kineo.step(step);
            assertThat(paused.values()).containsExactly(plain.values(), CLOSE);
        }
        assertThat(names(paused)).isEqualTo(names(plain));
    }

    @Property(tries = 400, seed = "8")
    void runsCopiedIntoANewWorldEndAsTheUnbrokenOnesDo(@ForAll long seed) {
        double when = new Random(seed).nextDouble(1.5);
        Stage unbroken = Stage.after(when, Trees.any(seed), Trees.any(seed + 1));
        List<RunSnapshot> snapshots = unbroken.kineo.actions().all().snapshot();
        Stage copy = Stage.after(when);
        Actor twin = copy.kineo.create();
        dev.kineo.scene.Property.BUILT_IN.forEach(property -> twin.set(property, unbroken.actor.get(property)));
        copy.kineo.actions().restore(snapshots, id -> twin.id());
        unbroken.log.clear();
        for (double step : new double[] {0, 0.013, 0.4, 400}) {
            unbroken.kineo.step(step);
            copy.kineo.step(step);
            assertThat(Stage.values(twin)).containsExactly(unbroken.values(), CLOSE);
        }
        assertThat(copy.log).isEqualTo(unbroken.log);
        assertThat(copy.kineo.actions().all().count()).isZero();
    }

    @Property(tries = 300, seed = "9")
    void finishingEndsAsPlayingOnDoes(@ForAll long seed) {
        Action action = Trees.any(seed);
        Stage played = Stage.after(400, action);
        Stage finished = Stage.after(new Random(seed).nextDouble(), action);
        finished.actor.actions().finish();
        assertThat(finished.values()).containsExactly(played.values(), within(0.1));
        assertThat(names(finished)).containsExactlyInAnyOrderElementsOf(names(played));
        assertThat(finished.kineo.census().appointments()).isZero();
    }

    @Property(tries = 300, seed = "10")
    void whateverCallbacksDoNothingIsLeftBehind(@ForAll long seed) {
        Stage stage = new Stage();
        Random random = new Random(seed);
        List<Actor> actors = Stream.generate(stage.kineo::create).limit(3).collect(Collectors.toList());
        int[] budget = {40};
        Runnable meddle = () -> {
            Actor actor = actors.get(random.nextInt(3));
            switch (budget[0]-- > 0 ? random.nextInt(8) : -1) {
                case 0 -> actor.actions().stop();
                case 1 -> actor.actions().finish();
                case 2 -> actor.actions().pause();
                case 3 -> actor.actions().resume();
                case 4 -> actor.actions().handles().forEach(handle -> handle.speed(2));
                case 5 -> {
                    actors.set(actors.indexOf(actor), stage.kineo.create());
                    actor.delete();
                }
                case 6, 7 ->
                    actor.run(
                            spawn(Trees.any(random.nextLong()), targeted(actors.get(0), Trees.any(random.nextLong()))));
                default -> {}
            }
        };
        stage.kineo.onEmit((who, name) -> meddle.run());
        for (int i = 0; i < 6; i++) {
            actors.get(i % 3)
                    .run(spawn(
                            Trees.any(seed + i),
                            tween(0.3, 0, 1, value -> meddle.run()).ease(Ease.BACK_OUT),
                            emit("go")))
                    .onEnd(outcome -> meddle.run());
        }
        stage.until(3, 0.1);
        budget[0] = 0;
        stage.kineo.actions().all().resume();
        stage.kineo.step(400);
        assertThat(stage.kineo.actions().all().count()).isZero();
        assertThat(stage.kineo.census().appointments()).isZero();
        assertThat(actors)
                .noneMatch(actor -> actor.has(IntervalAction.class)
                        || actor.has(SequenceState.class)
                        || actor.has(SpawnState.class));
    }

    private static List<String> names(Stage stage) {
        return stage.log.stream()
                .map(entry -> entry.substring(0, entry.indexOf('@')))
                .toList();
    }
}
