package dev.kineo.machine;

import static dev.kineo.action.Actions.*;
import static dev.kineo.machine.Machines.*;
import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.Actor;
import dev.kineo.Census;
import dev.kineo.action.Action;
import dev.kineo.action.ActionHandle;
import dev.kineo.action.Ease;
import dev.kineo.scene.Target;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs that decide and wait, in Java. */
class WaitsTest extends LoggedGame {
    private final Actor actor = kineo.create();

    @ParameterizedTest
    @ValueSource(doubles = {9, 1 / 60.0, 0.007})
    void whenDecidesEachTimeThatItIsReached(double step) {
        kineo.declare("n", 0);
        Action choice = Machines.when(test("n", n -> n == 0), moveBy(0.4, 100, 0), moveBy(0.2, 0, 10));
        actor.run(sequence(repeat(3, choice), Machines.when(test("n", n -> n == 0), delay(5)), emit("done")));
        kineo.run(sequence(delay(0.1), call(() -> kineo.variable("n", 1))));
        until(2, step);

        assertThat(List.of(actor.x(), actor.y())).containsExactly(100.0, 20.0);
        assertThat(log).containsExactly("done@800");
    }

    @ParameterizedTest
    @ValueSource(doubles = {9, 1 / 60.0, 0.007})
    void aWaitEndsAtTheVeryTimeOfItsNameStateOrTest(double step) {
        kineo.declare("n", 0);
        Actor door = object("door", 0, state("shut", timer(2).go("open")), state("open"));
        Census before = kineo.census();
        actor.run(sequence(
                delay(0.5),
                waitFor("bell"),
                emit("heard"),
                waitFor(inState(door, "shut")),
                emit("at once"),
                waitFor(inState(door, "open")),
                emit("opened"),
                waitFor(test("n", n -> n > 0)),
                moveBy(1, 100, 0)));
        kineo.run(sequence(
                delay(0.25), emit("bell"), delay(1), emit("bell"), delay(2), call(() -> kineo.variable("n", 1))));
        until(3.5, step);

        assertThat(log)
                .containsExactly(
                        "bell@250", "bell@1250", "heard@1250", "at once@1250", "door:open@2000", "opened@2000");
        assertThat(actor.x()).isEqualTo(25);
        assertThat(kineo.census().listeners()).isEqualTo(before.listeners());
    }

    @ParameterizedTest
    @ValueSource(doubles = {9, 1 / 60.0, 0.007})
    void aPolledWaitEndsOnATickAndThenTicksStop(double step) {
        Actor walker = kineo.create();
        walker.run(moveBy(1, 100, 0));
        actor.run(sequence(waitFor(poll((world, owner) -> walker.x() > 51 ? 1 : 0)), emit("passed")));
        until(2, step);

        assertThat(log).containsExactly("passed@517");
        assertThat(kineo.census().appointments()).isZero();
    }

    @Test
    void aPausedRunKeepsTheNameThatItHeardUntilItIsResumed() {
        ActionHandle run = actor.run(sequence(waitFor("bell"), emit("heard")));
        run.pause();
        kineo.emit("bell");
        kineo.step(1);
        run.resume();

        assertThat(log).containsExactly("bell", "heard@1000");
    }

    @Test
    void aWaitThatIsStoppedOrLosesItsEntityListensNoMore() {
        Census before = kineo.census();
        actor.run(sequence(waitFor("bell"), emit("stopped"))).stop();
        Actor doomed = kineo.create();
        doomed.run(sequence(waitFor("bell"), emit("deleted")));
        doomed.delete();
        kineo.emit("bell");
        kineo.step(1);

        assertThat(log).containsExactly("bell");
        assertThat(kineo.census()).isEqualTo(before);
    }

    @Test
    void aLoopThatWaitsHearsEachNameOnce() {
        actor.run(repeatForever(sequence(waitFor("bell"), moveBy(0, 1, 0))));
        kineo.emit("bell");
        kineo.step(1);
        kineo.emit("bell");

        assertThat(actor.x()).isEqualTo(2);
    }

    @Test
    void aLoopWhoseWaitAlwaysHoldsIsAnEndlessCycle() {
        assertThatThrownBy(() -> actor.run(repeatForever(waitFor(test((world, owner) -> 1)))))
                .hasMessageContainingAll("endless cycle", "repeatForever");
    }

    @Test
    void finishPlaysEachTaggedRunToItsEndInOrderAndPassesOverWaits() {
        Actor other = kineo.create();
        actor.run(sequence(moveBy(1, 100, 0), emit("one"), waitFor("never"), delay(2), emit("three"))
                .tagged("intro"));
        other.run(sequence(delay(2), emit("two"), fadeOut(1)).tagged("intro"));
        other.run(moveBy(10, 0, 100));
        kineo.run(sequence(delay(0.5), finish("intro")));
        kineo.step(1);

        assertThat(log).containsExactly("one@500", "two@500", "three@500");
        assertThat(List.of(actor.x(), other.alpha(), other.y())).containsExactly(100.0, 0.0, 10.0);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCutSceneThatFinishesItsOwnTagKeepsItsOrderWhetherItIsSkippedOrNot(boolean skipped) {
        Actor door = object("door", 0, state("shut"), state("open"));
        actor.run(sequence(
                        delay(0.5),
                        finish("intro"),
                        Machines.set(door, "open"),
                        delay(1),
                        Machines.when(Machines.inState(door, "open"), emit("one")),
                        delay(2),
                        emit("three"))
                .tagged("intro"));
        kineo.create().run(sequence(delay(2), emit("two")).tagged("intro"));
        if (skipped) {
            kineo.run(sequence(delay(0.5 - 1e-6), finish("intro")));
        }
        kineo.step(1);

        assertThat(log).map(entry -> entry.replaceFirst("@.*", "")).containsSubsequence("one", "two", "three");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWaitAndATimerHearOfAnObjectThatGetsItsNameLater(boolean namedFirst) {
        Condition beaten = Machines.inState(Target.named("boss"), "down");
        Machine boss = Machines.machine(state("up", timer(1).go("down")), state("down"));
        actor.run(sequence(waitFor(beaten), emit("waited")));
        kineo.create().machine(Machines.machine(state("on", timer().when(beaten).then(emit("timed")))));
        kineo.step(1);
        if (namedFirst) {
            kineo.create().name("boss").machine(boss);
        } else {
            kineo.create().machine(boss).name("boss");
        }
        kineo.step(2);

        assertThat(log).contains("waited@2000", "timed@2000");
    }

    @Test
    void aRunThatEndsByFinishingItsOwnTagFinishesTheOthers() {
        actor.run(sequence(delay(0.5), finish("intro")).tagged("intro"));
        kineo.create().run(sequence(delay(2), emit("two")).tagged("intro"));
        kineo.step(1);

        assertThat(log).containsExactly("two@500");
    }

    @Test
    void whatHasNoKnownLengthCannotBeMirroredReversedOrEased() {
        for (Action open : List.of(waitFor("bell"), when((world, owner) -> 1, delay(1), delay(2)))) {
            Action group = sequence(moveBy(1, 5, 0), open);

            assertThatThrownBy(() -> actor.run(group.reverse())).hasMessageContainingAll(open.name(), "not known");
            assertThatThrownBy(() -> actor.run(reverseTime(group))).hasMessageContainingAll(open.name(), "not known");
            assertThatThrownBy(() -> actor.run(group.ease(Ease.QUAD_IN)))
                    .hasMessageContainingAll(open.name(), "not known");
        }
    }
}
