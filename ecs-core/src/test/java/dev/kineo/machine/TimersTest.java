package dev.kineo.machine;

import static dev.kineo.action.Actions.delay;
import static dev.kineo.action.Actions.emit;
import static dev.kineo.action.Actions.moveBy;
import static dev.kineo.action.Actions.removeSelf;
import static dev.kineo.action.Actions.sequence;
import static dev.kineo.machine.Machines.click;
import static dev.kineo.machine.Machines.inState;
import static dev.kineo.machine.Machines.set;
import static dev.kineo.machine.Machines.state;
import static dev.kineo.machine.Machines.test;
import static dev.kineo.machine.Machines.timer;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Actor;
import dev.kineo.Census;
import dev.kineo.scene.Frozen;
import dev.kineo.scene.internal.Entities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimersTest extends LoggedGame {
    @ParameterizedTest
    @ValueSource(doubles = {100, 1 / 60.0, 0.007})
    void enteringAStateAgainStartsItsTimerAgain(double step) {
        object("a", 50, state("on", click().go("on"), timer(5).go("off")), state("off"));
        until(3, step);
        kineo.input().click(50, 50);
        until(20, step);
        assertThat(log).containsExactly("a:on@3000", "a:off@8000");
    }

    @Test
    void aTimerIsDueByItsTimeItsFirstBreakOrAllItsMotions() {
        object("time", 0, state("a", timer(1).until(delay(2)).go("b")), state("b"));
        object(
                "break",
                0,
                state(
                        "a",
                        timer(9).motion(delay(1))
                                .until(delay(3))
                                .until(delay(2))
                                .go("b")),
                state("b"));
        object("all", 0, state("a", timer().motion(delay(3)).motion(delay(1)).go("b")), state("b"));
        object("outlasts", 0, state("a", timer(4).motion(delay(1)).go("b")), state("b"));
        kineo.step(9);
        assertThat(log).containsExactly("time:b@1000", "break:b@2000", "all:b@3000", "outlasts:b@4000");
    }

    @Test
    void aBlockedTimerFiresTheMomentItsConditionsHoldAndThenWaitsForNothing() {
        kineo.declare("keys", 0);
        Actor lever = object("lever", 0, state("up", timer(2).go("down")), state("down"));
        Census before = kineo.census();
        object(
                "door",
                0,
                state(
                        "shut",
                        timer(1).when(inState(lever, "down"), test("keys", keys -> keys > 0))
                                .go("open")),
                state("open"));
        kineo.step(5);
        assertThat(kineo.census().appointments()).isZero();
        kineo.variable("keys", 1);
        assertThat(log).containsExactly("lever:down@2000", "door:open@5000");
        assertThat(kineo.census().listeners()).isEqualTo(before.listeners());
    }

    @Test
    void motionsStartWhenTheConditionsFirstHoldAndStopWithTheState() {
        Actor light = object(
                "light", 0, state("red", timer(1).go("green")), state("green", timer(1).go("off")), state("off"));
        Actor car = object(
                "car",
                0,
                state("a", timer().when(inState(light, "green")).motion(moveBy(10, 100, 0)), timer(4).go("b")),
                state("b"));
        kineo.step(9);
        assertThat(car.x()).isEqualTo(30);
    }

    @Test
    void aRemovedObjectIsInNoState() {
        Actor doomed = object("doomed", 0, state("here"));
        doomed.run(sequence(delay(1), removeSelf()));
        object(
                "mourner",
                0,
                state(
                        "a",
                        timer().when(inState(doomed, "here").not())
                                .then(set(doomed, "here"))
                                .go("b")),
                state("b"));
        kineo.step(2);
        assertThat(log).containsExactly("mourner:b@1000");
    }

    @Test
    void atOneMicrosecondComeActionsThenTheQueueThenTimersInDocumentOrder() {
        Actor parent = kineo.create();
        Actor late = object("late", 0, state("a", timer(1).go("b")), state("b"), state("c"));
        object(
                        "early",
                        0,
                        state("a", timer(0.5).go("b")),
                        state("b", timer(0.5).then(set(late, "c")).go("c")),
                        state("c"))
                .parent(parent);
        Actor other = object("other", 0, state("a"), state("b"));
        other.run(sequence(delay(1), set(other, "b"), emit("action")));
        kineo.step(2);
        assertThat(log).containsExactly("early:b@500", "action@1000", "other:b@1000", "early:c@1000", "late:c@1000");
    }

    @Test
    void aFrozenMachineGoesOnFromWhereItWas() {
        Actor bomb = object(
                "bomb", 0, state("ticking", timer(3).motion(moveBy(3, 30, 0)).go("gone")), state("gone"));
        Entities entities = Entities.of(kineo.world());
        kineo.step(1);
        entities.freeze(entities.current(), true);
        kineo.step(10);
        assertThat(bomb.x()).isEqualTo(10);
        assertThat(bomb.has(Frozen.class)).isTrue();
        entities.freeze(entities.current(), false);
        kineo.step(10);
        assertThat(log).containsExactly("bomb:gone@13000");
        assertThat(bomb.x()).isEqualTo(30);
    }
}
