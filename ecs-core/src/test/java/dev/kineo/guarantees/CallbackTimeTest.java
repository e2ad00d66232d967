package dev.kineo.guarantees;

import static dev.kineo.action.Actions.*;
import static dev.kineo.action.Ease.*;
import static dev.kineo.machine.Machines.*;
import static org.assertj.core.api.Assertions.*;

import com.artemis.Component;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.action.Action;
import dev.kineo.action.ActionHandle;
import dev.kineo.action.IntervalAction;
import dev.kineo.action.RepeatState;
import dev.kineo.action.SequenceState;
import dev.kineo.machine.StateMachine;
import dev.kineo.scene.Property;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a callback changes counts from its own timestamp, and no result depends on how time is cut into steps. */
class CallbackTimeTest {
    private static final Offset<Double> ROUNDING = within(1e-9);

    /** A pixel in each millisecond. */
    private static final Action CRUISE = moveBy(10, 10_000, 0);

    @TempDir
    Path folder;

    private TestGame game;
    private Kineo kineo;
    private Actor ship;

    @BeforeEach
    void build() {
        game = new TestGame(folder);
        kineo = game.kineo;
        ship = kineo.create();
    }

    @AtEveryStep
    void aTimeScaleOfZeroStopsTheClockAtTheCallback(double step) {
        ship.run(CRUISE);
        ship.machine(machine(state("ticking", timer(0.703).go("gone")), state("gone")));
        game.after(0.702, () -> kineo.timeScale(0));

        game.play(2, step);

        assertThat(kineo.time()).isEqualTo(0.702);
        assertThat(ship.x()).isCloseTo(702, ROUNDING);
        assertThat(ship.state()).isEqualTo("ticking");

        kineo.timeScale(1);
        kineo.step(0.001);
        assertThat(ship.state()).isEqualTo("gone");
    }

    @AtEveryStep
    void theRestOfTheStepRunsUnderEachNewTimeScale(double step) {
        ship.run(CRUISE);
        ship.run(delay(0.3)).onEnd(outcome -> kineo.timeScale(4));
        ship.machine(machine(state("fast", timer(1.5).then(emit("slow"))))); // 0.6 s have been stepped by then.
        kineo.onEmit("slow", () -> kineo.timeScale(0.5));

        game.play(2, step);

        assertThat(kineo.time()).isEqualTo(2.2);
        assertThat(ship.x()).isCloseTo(2200, ROUNDING);
    }

    @AtEveryStep
    void aKeyThatPausesTheGameDoesSoAtItsOwnTime(double step) {
        ship.run(CRUISE);
        kineo.input().onKey((key, down) -> kineo.timeScale(0));

        game.play("702 keydown p", 2, step);

        assertThat(ship.x()).isCloseTo(702, ROUNDING);
    }

    @AtEveryStep
    void aPauseAResumeAndASpeedCountFromTheirCallbacks(double step) {
        ActionHandle cruise = ship.run(CRUISE);
        game.after(0.101, cruise::pause);
        game.after(0.302, cruise::resume);
        game.after(0.403, () -> cruise.speed(3));
        game.after(0.504, ship.actions()::pause);
        game.after(1.905, ship.actions()::resume);

        game.play(2, step);

        assertThat(ship.x()).isCloseTo(101 + 101 + 3 * 101 + 3 * 95, ROUNDING);
    }

    static Stream<Action> endings() {
        Action pause = instant(
                "pause",
                (world, entity, owner) ->
                        world.getSystem(Kineo.class).actor(entity).actions().pause());
        Action end = sequence(emit("done"), removeSelf());
        return Stream.of(
                sequence(delay(0.7), pause, end),
                sequence(pause, end),
                sequence(delay(0.7), spawn(pause, end)),
                spawn(sequence(delay(0.7), pause), sequence(delay(0.7), end)),
                sequence(repeat(1, sequence(delay(0.7), pause)), end),
                speed(2, sequence(delay(0.7), pause, end)),
                sequence(delay(0.7), pause, end, delay(0.3)).ease(QUAD_IN),
                reverseTime(sequence(delay(0.2), pause, end, delay(0.7))));
    }

    @ParameterizedTest
    @MethodSource("endings")
    void aRunThatPausesItselfDoesNothingMoreUntilItIsResumed(Action action) {
        ship.run(action);

        kineo.step(2);
        assertThat(game.emitted).isEmpty();
        assertThat(ship.alive()).isTrue();

        ship.actions().resume();
        kineo.step(0);
        assertThat(ship.alive()).isFalse();
    }

    @AtEveryStep
    void aRunThatIsPausedByItsLastInstantEndsWhenItIsResumed(double step) {
        ActionHandle run = ship.run(sequence(delay(0.7), call(ship.actions()::pause)));
        run.onEnd(outcome -> kineo.emit("over"));
        game.after(1.3, ship.actions()::resume);

        game.play(2, step);

        assertThat(game.emitted).containsExactly("over@1300");
    }

    @AtEveryStep
    void removingAComponentOfARunStopsItAtTheCallback(double step) {
        List<Actor> ships = new ArrayList<>();
        for (Class<? extends Component> type : List.of(IntervalAction.class, SequenceState.class, RepeatState.class)) {
            Actor one = kineo.create();
            one.run(repeatForever(sequence(moveBy(0.703, 703, 0), emit("lap"))));
            game.after(0.702, () -> one.without(type));
            ships.add(one);
        }

        game.play(2, step);

        assertThat(ships).allSatisfy(one -> assertThat(one.x()).isCloseTo(702, ROUNDING));
        assertThat(game.emitted).isEmpty();
    }

    @AtEveryStep
    void removingAMachineStopsItsTimersAndMotionsAtTheCallback(double step) {
        ship.machine(machine(state(
                "flying",
                init(CRUISE),
                timer(0.703).then(emit("late")),
                on("call").then(emit("answer")))));
        game.after(0.702, () -> {
            ship.without(StateMachine.class);
            kineo.emit("call");
        });

        game.play(2, step);

        assertThat(ship.x()).isCloseTo(702, ROUNDING);
        assertThat(game.emitted).containsExactly("call@702");
    }

    @AtEveryStep
    void aMoveThatWasTakenOverWritesNothingWhileAnEasingRunsBack(double step) {
        ship.run(spawn(moveTo(0.3, 80, 0), moveTo(1.2, 0, 150)).ease(BACK_IN));
        game.after(0.4, () -> assertThat(ship.x()).isZero());

        game.play(2, step);

        assertThat(List.of(ship.x(), ship.y())).containsExactly(0.0, 150.0);
    }

    @AtEveryStep
    void leavesThatStartTogetherOnASteepCurveStartFromOnePlace(double step) {
        ship.run(sequence(delay(1.207), spawn(moveBy(0.001, 700, 0), moveTo(0.09, 40, 0)))
                .ease(QUINT_IN));

        game.play(2, step);

        assertThat(ship.x()).isCloseTo(740, ROUNDING);
    }

    static Stream<Action> retimed() {
        Action tour = sequence(
                moveTo(0.4, 90, 10), spawn(moveBy(0.5, 33, -7), fadeTo(0.3, 0.2)), rotateTo(0.3, 100), scaleTo(0.3, 3));
        return Stream.of(
                tour,
                speed(0.7, tour),
                reverseTime(tour),
                tour.ease(BOUNCE_OUT),
                tour.ease(ELASTIC_IN_OUT),
                speed(1.3, reverseTime(tour.ease(BACK_IN_OUT))));
    }

    @ParameterizedTest
    @MethodSource("retimed")
    void aPropertyThatTheGameWritesMeanwhileGivesTheSameBitsAtAnyStep(Action action) {
        assertThat(Stream.of(0.001, 1 / 60.0, 0.25, 2.0)
                        .map(step -> {
                            TestGame other = new TestGame(folder);
                            Actor actor = other.kineo.create();
                            List<Double> seen = new ArrayList<>();
                            actor.run(action);
                            other.after(0.311, () -> actor.x(actor.x() / 3).rotation(7));
                            other.after(0.613, () -> actor.alpha(0.9).scale(0.5).y(1));
                            other.after(
                                    1.117, () -> Property.BUILT_IN.forEach(property -> seen.add(actor.get(property))));
                            other.play(2, step);
                            Property.BUILT_IN.forEach(property -> seen.add(actor.get(property)));
                            return seen;
                        })
                        .distinct())
                .hasSize(1);
    }
}
