package dev.kineo.action;

import static dev.kineo.action.Actions.blink;
import static dev.kineo.action.Actions.call;
import static dev.kineo.action.Actions.delay;
import static dev.kineo.action.Actions.emit;
import static dev.kineo.action.Actions.moveBy;
import static dev.kineo.action.Actions.moveTo;
import static dev.kineo.action.Actions.removeSelf;
import static dev.kineo.action.Actions.repeat;
import static dev.kineo.action.Actions.repeatForever;
import static dev.kineo.action.Actions.rotateBy;
import static dev.kineo.action.Actions.sequence;
import static dev.kineo.action.Actions.show;
import static dev.kineo.action.Actions.spawn;
import static dev.kineo.action.Actions.targeted;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.artemis.Aspect;
import dev.kineo.Actor;
import dev.kineo.Census;
import dev.kineo.Kineo;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ControlTest {
    private final Stage stage = new Stage();
    private final Kineo kineo = stage.kineo;
    private final Actor actor = stage.actor;

    @ParameterizedTest
    @ValueSource(doubles = {1, 1 / 60.0, 0.007})
    void aCallbackStopsEverythingAndRunsANewAction(double step) {
        actor.run(sequence(
                moveTo(0.5, 100, 100),
                call(() -> {
                    actor.actions().stop();
                    actor.run(moveTo(0.5, 0, 0));
                }),
                emit("never")));
        stage.until(0.75, step);
        assertThat(List.of(actor.x(), actor.y())).containsExactly(50.0, 50.0);
        assertThat(stage.log).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {2, 1 / 60.0, 0.007})
    void anActionRunAgainFromItsOwnEndLosesNoTime(double step) {
        runAgainAndAgain(moveBy(0.25, 100, 0));
        stage.until(1.1, step);
        assertThat(actor.x()).isEqualTo(440);
    }

    @Test
    void aLoopStopsItselfFromInside() {
        actor.run(repeatForever(sequence(
                moveBy(1, 1, 0),
                call(() -> {
                    if (actor.x() == 3) {
                        actor.actions().stop();
                    }
                }),
                emit("round"))));
        kineo.step(99);
        assertThat(actor.x()).isEqualTo(3);
        assertThat(stage.log).containsExactly("round@1", "round@2");
    }

    @Test
    void finishFromInsideFiresEachRemainingCallbackOnce() {
        Action finish = call(() -> actor.actions().finish());
        ActionHandle handle = actor.run(sequence(
                delay(1), finish, emit("a"), repeat(2, sequence(moveBy(1, 5, 0), finish, emit("b")))));
        kineo.step(1);
        assertThat(stage.log).containsExactly("a@1", "b@1", "b@1");
        assertThat(handle.outcome()).contains(Outcome.FINISHED);
        assertThat(actor.x()).isEqualTo(10);
    }

    @Test
    void finishEndsAnEndlessRepeatWithItsRound() {
        ActionHandle handle = actor.run(repeatForever(sequence(moveBy(1, 10, 0), emit("round"))));
        kineo.step(1.5);
        handle.finish();
        assertThat(actor.x()).isEqualTo(20);
        assertThat(handle.isDone()).isTrue();
    }

    @Test
    void aCallbackSeesItsOwnTimeAndOtherEntitiesAsTheyAreThen() {
        Actor other = kineo.create();
        other.run(moveBy(10, 100, 0));
        List<Double> seen = new ArrayList<>();
        actor.run(sequence(delay(2.5), call(() -> {
            seen.addAll(List.of(kineo.time(), other.x()));
            other.x(0);
        })));
        kineo.step(10);
        assertThat(seen).containsExactly(2.5, 25.0);
        assertThat(other.x()).isEqualTo(75);
    }

    @Test
    void aThrowingCallbackReachesTheCallerAndNothingIsLostOrRepeated() {
        actor.run(sequence(
                delay(1), emit("before"), call(() -> Integer.parseInt("x")), emit("after"), moveBy(2, 100, 0)));
        assertThatThrownBy(() -> kineo.step(2)).isInstanceOf(NumberFormatException.class);
        kineo.step(0.5);
        assertThat(stage.log).containsExactly("before@1", "after@1");
        assertThat(actor.x()).isEqualTo(75);
    }

    @Test
    void aHandleReportsPausesAndChangesSpeed() {
        ActionHandle handle = actor.run(sequence(moveBy(4, 400, 0), emit("end")));
        kineo.step(1);
        handle.pause();
        handle.speed(3);
        kineo.step(5);
        assertThat(List.of(handle.elapsed(), handle.progress(), actor.x())).containsExactly(1.0, 0.25, 100.0);
        handle.resume();
        kineo.step(0.5);
        assertThat(actor.x()).isCloseTo(250, within(1e-9));
        kineo.step(9);
        assertThat(stage.log).containsExactly("end@7");
        assertThat(List.of(handle.elapsed(), handle.progress())).containsExactly(4.0, 1.0);
    }

    @Test
    void manyChangesOfSpeedAddNoRounding() {
        ActionHandle handle = actor.run(sequence(delay(1000), emit("end")));
        for (int i = 0; i < 3000; i++) {
            handle.speed(i % 2 == 0 ? 1 / 3.0 : 5 / 3.0);
            kineo.step(0.100001);
        }
        handle.speed(1);
        kineo.step(1000);
        assertThat(stage.log).containsExactly("end@1000");
    }

    @Test
    void theEndSaysHowItCame() {
        List<Outcome> outcomes = new ArrayList<>();
        actor.run(show()).onEnd(outcomes::add);
        actor.run(delay(1)).onEnd(outcomes::add).stop();
        actor.run(delay(1)).onEnd(outcomes::add).onEnd(outcomes::add);
        actor.run(sequence(removeSelf(), emit("never")));
        assertThat(outcomes).containsExactly(Outcome.FINISHED, Outcome.STOPPED, Outcome.REMOVED, Outcome.REMOVED);
        assertThat(actor.run(emit("never")).isDone()).isTrue();
        assertThat(stage.log).isEmpty();
    }

    @Test
    void actionsAreSelectedByTargetAndTag() {
        Actor other = kineo.create();
        actor.run(moveBy(1, 10, 0)).tag("walk");
        actor.run(rotateBy(1, 10));
        other.run(moveBy(1, 10, 0)).tag("walk");
        assertThat(List.of(
                        kineo.actions().all().count(),
                        actor.actions().count(),
                        actor.actions().tagged("walk").count()))
                .containsExactly(3, 2, 1);
        kineo.actions().all().tagged("walk").pause();
        other.actions().stop();
        kineo.step(1);
        assertThat(List.of(actor.x(), actor.rotation(), other.x())).containsExactly(0.0, 10.0, 0.0);
        assertThat(kineo.actions().all().handles()).singleElement().matches(ActionHandle::isPaused);
    }

    @Test
    void withFirstTickAnActionStartsAtTheEndOfTheNextStep() {
        Stage late = new Stage(Kineo.builder().firstTick(true));
        late.actor.run(sequence(emit("start"), moveBy(1, 100, 0)));
        late.kineo.step(0.25);
        assertThat(late.actor.x()).isZero();
        late.kineo.step(0.25);
        assertThat(late.actor.x()).isEqualTo(25);
        assertThat(late.log).containsExactly("start@0.25");
    }

    @Test
    void aSnapshotThatDoesNotFitIsRefusedAndNothingIsPutBack() {
        RunSnapshot good = actor.run(sequence(delay(1), moveBy(1, 5, 5))).snapshot();
        RunSnapshot bad = new RunSnapshot(good.entity(), delay(1), 0, 1, false, "", good.parts());
        actor.actions().stop();
        assertThatThrownBy(() -> kineo.actions().restore(List.of(good, bad), id -> id))
                .hasMessageContaining("does not fit");
        assertThat(kineo.census().appointments()).isZero();
    }

    @Test
    void anHourOfChurnLeavesNothingBehind() {
        Census before = kineo.census();
        ActionHandle gun = actor.run(repeatForever(sequence(delay(0.1), call(() -> {
            Actor bullet = kineo.create();
            bullet.onClick(bullet::delete);
            bullet.run(repeatForever(blink(0.3, 1)));
            bullet.run(sequence(
                    spawn(moveBy(1, 9, 9), targeted(actor, rotateBy(2, 1))).ease(Ease.BACK_OUT), delay(1e6)));
            bullet.run(sequence(delay(kineo.random().between(0, 3)), removeSelf()));
        }))));
        stage.until(3600, 0.25);
        gun.stop();
        kineo.step(3);
        assertThat(kineo.census()).isEqualTo(before);
        assertThat(kineo.world()
                        .getAspectSubscriptionManager()
                        .get(Aspect.all())
                        .getEntities()
                        .size())
                .isEqualTo(1);
    }

    private void runAgainAndAgain(Action action) {
        actor.run(action).onEnd(outcome -> runAgainAndAgain(action));
    }
}
