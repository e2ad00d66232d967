package dev.kineo.machine;

import static dev.kineo.action.Actions.animate;
import static dev.kineo.action.Actions.delay;
import static dev.kineo.action.Actions.emit;
import static dev.kineo.action.Actions.fadeOut;
import static dev.kineo.action.Actions.moveBy;
import static dev.kineo.action.Actions.rotateBy;
import static dev.kineo.action.Actions.sequence;
import static dev.kineo.action.Actions.spawn;
import static dev.kineo.machine.Machines.click;
import static dev.kineo.machine.Machines.draw;
import static dev.kineo.machine.Machines.inState;
import static dev.kineo.machine.Machines.init;
import static dev.kineo.machine.Machines.key;
import static dev.kineo.machine.Machines.keyUp;
import static dev.kineo.machine.Machines.machine;
import static dev.kineo.machine.Machines.on;
import static dev.kineo.machine.Machines.restart;
import static dev.kineo.machine.Machines.set;
import static dev.kineo.machine.Machines.state;
import static dev.kineo.machine.Machines.timer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kineo.Actor;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Property;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Target;
import dev.kineo.scene.Words;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatesTest extends LoggedGame {
    private final Picture sheet = Picture.sheet("sheet", Bitmap.fill(0xffffff, 240, 20), 24, 2);

    @Test
    void initRunsOnEveryEntryUnlessOnceAndTakesPropertiesOver() {
        Actor actor = object(
                "a",
                0,
                state(
                        "a",
                        init().set(Property.X, 5).set(Property.ALPHA, 0.9),
                        init().set(Property.Y, 5).once(),
                        timer(1).go("a")));
        actor.run(spawn(fadeOut(4), moveBy(4, 40, 40)));
        kineo.step(1.5);
        assertThat(List.of(actor.x(), actor.y(), actor.alpha())).containsExactly(10.0, 20.0, 0.9);
    }

    @Test
    void anActionInInitBelongsToTheStateAndAnyOtherToTheObject() {
        Actor actor = object(
                "a",
                0,
                state(
                        "a",
                        init(moveBy(4, 40, 0)),
                        timer(1).then(rotateBy(2, 90)).go("b")),
                state("b"));
        kineo.step(9);
        assertThat(List.of(actor.x(), actor.rotation())).containsExactly(10.0, 90.0);
    }

    @Test
    void setsAreQueuedFirstInFirstOutAndOnlyARestartEntersAgain() {
        Actor far = object("far", 0, state("0"), state("1"));
        Actor near = object("near", 0, state("0"), state("1", init(set(far, "1"))));
        Actor same = object("same", 0, state("0"));
        object(
                "boss",
                500,
                state(
                        "a",
                        click().then(set(near, "1"), set(same, "0"), restart(same, "0"), emit("sent"))
                                .go("b")),
                state("b"));
        kineo.input().click(500, 50);
        assertThat(log).containsExactly("sent", "boss:b", "near:1", "same:0", "far:1");
    }

    @Test
    void theFirstSectionThatHoldsFiresAndTheLastGoAmongItsConditionsWins() {
        Actor on = object("on", 500, state("yes"));
        Condition yes = inState(on, "yes");
        object(
                "a",
                50,
                click().then(emit("never")),
                state(
                        "a",
                        click().when(yes, yes.not()).go("own"),
                        click().when(yes.go("early"), yes.go("late"), yes).go("own"),
                        click().go("own")),
                state("own"),
                state("early"),
                state("late"));
        kineo.input().click(50, 50);
        assertThat(log).containsExactly("a:late");
    }

    @Test
    void aDerivedMachinesSectionsComeFirstAndPassOnUnlessTheyGo() {
        Machine lamp = machine(state("off", click().go("on")), state("on", click().go("off")));
        Actor actor = kineo.create()
                .size(10, 10)
                .machine(lamp.derive(click().then(emit("clack")), state("on", click().go("broken")), state("broken")));
        kineo.input().click(0, 0);
        kineo.input().click(0, 0);
        assertThat(log).containsExactly(":off", "clack", ":on", ":broken");
        assertThat(actor.get(StateMachine.class).machine().stateNames()).containsExactly("off", "on", "broken");
    }

    @Test
    void allWhoListenForAKeyReactBeforeTheQueueIsDrained() {
        Actor second = object(
                "second", 0, state("waiting"), state("shown", key("space").go("done")), state("done"));
        object(
                "first",
                0,
                state(
                        "shown",
                        key("space").then(set(second, "shown"), emit("said")).go("done")),
                state("done"));
        object("ear", 0, on("said").then(emit("heard")), keyUp("space").then(emit("up")));
        kineo.input().key("space");
        assertThat(log).containsExactly("said", "first:done", "second:shown", "heard", "up");
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 240})
    void aDrawShowsItsFrameByTheClock(int stepsASecond) {
        Actor actor = object("a", 0, state("a", draw(sheet).frames(0, 0, 23).fps(24)));
        until(0.52, 1.0 / stepsASecond);
        assertThat(actor.get(Sprite.class).column).isEqualTo(12);
        until(1000.5, 1000);
        assertThat(actor.get(Sprite.class).column).isEqualTo(12);
    }

    @Test
    void aLoopingDrawGivesWayToAnAnimateAndShowsAgainWhereItHasGotTo() {
        Actor actor = object("a", 0, state("a", draw(sheet).frames(0, 0, 9).fps(10)));
        actor.run(sequence(delay(0.1), animate(0.4, sheet, 1, 20, 23)));
        kineo.step(0.35);
        assertThat(List.of(actor.get(Sprite.class).column, actor.get(Sprite.class).row))
                .containsExactly(22, 1);
        kineo.step(0.15);
        assertThat(List.of(actor.get(Sprite.class).column, actor.get(Sprite.class).row))
                .containsExactly(5, 0);
    }

    @Test
    void aDrawPlaysOnceAndGoesAndAStateWithNoneShowsTheObjectsOwn() {
        Picture own = kineo.pictures().fill(0xff0000, 4, 4);
        Actor actor = kineo.create()
                .picture(own)
                .text("own")
                .machine(machine(
                        state(
                                "a",
                                draw(sheet)
                                        .frames(1, 3, 1)
                                        .fps(10)
                                        .text(Words.of("lent"))
                                        .go("b")),
                        state("b")));
        kineo.step(0.25);
        assertThat(actor.get(Sprite.class).column).isEqualTo(1);
        assertThat(actor.text()).isEqualTo("lent");
        kineo.step(1);
        assertThat(log).containsExactly(":a", ":b@300");
        assertThat(actor.get(Sprite.class).picture).isSameAs(own);
        assertThat(actor.text()).isEqualTo("own");
    }

    @Test
    void twoObjectsThatSetEachOtherForEverAreBothNamedAndTheGameGoesOn() {
        Actor ping = object("ping", 0, state("idle"), state("on", init(restart(Target.named("pong"), "on"))));
        object("pong", 0, state("idle"), state("on", init(restart(ping, "on"))));
        object("clock", 0, state("a", timer(1).then(set(ping, "on")), timer(3).go("b")), state("b"));
        assertThatThrownBy(() -> kineo.step(2)).hasMessageContainingAll("\"ping\"", "\"pong\"", "1000 ms");
        kineo.step(2);
        assertThat(log).endsWith("clock:b@3000");
    }

    @Test
    void timersThatGoRoundInNoTimeAreStoppedToo() {
        assertThatThrownBy(() -> object("spin", 0, state("a", timer().go("b")), state("b", timer(0).go("a"))))
                .hasMessageContainingAll("\"spin\"", "a", "b");
        assertThat(kineo.census().appointments()).isZero();
    }

    @Test
    void aChainThroughAHundredThousandObjectsRuns() {
        Actor last = kineo.create().machine(machine(state("off"), state("on")));
        Actor first = last;
        for (int i = 1; i < 100_000; i++) {
            first = kineo.create().machine(machine(state("off"), state("on", init(set(first, "on")))));
        }
        first.state("on");
        assertThat(last.state()).isEqualTo("on");
    }

    @Test
    void aTestMayClickThousandsOfTimesWithoutStepping() {
        object("a", 50, click().then(emit("hit")));
        IntStream.range(0, 1500).forEach(i -> kineo.input().click(50, 50));
        assertThat(log).hasSize(1500);
    }
}
