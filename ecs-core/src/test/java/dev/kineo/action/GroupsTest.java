package dev.kineo.action;

import static dev.kineo.action.Actions.bezierTo;
import static dev.kineo.action.Actions.call;
import static dev.kineo.action.Actions.delay;
import static dev.kineo.action.Actions.emit;
import static dev.kineo.action.Actions.fadeIn;
import static dev.kineo.action.Actions.flipX;
import static dev.kineo.action.Actions.jumpBy;
import static dev.kineo.action.Actions.moveBy;
import static dev.kineo.action.Actions.moveTo;
import static dev.kineo.action.Actions.moveToAtSpeed;
import static dev.kineo.action.Actions.place;
import static dev.kineo.action.Actions.repeat;
import static dev.kineo.action.Actions.repeatForever;
import static dev.kineo.action.Actions.reverseTime;
import static dev.kineo.action.Actions.rotateBy;
import static dev.kineo.action.Actions.scaleBy;
import static dev.kineo.action.Actions.sequence;
import static dev.kineo.action.Actions.show;
import static dev.kineo.action.Actions.skewBy;
import static dev.kineo.action.Actions.spawn;
import static dev.kineo.action.Actions.speed;
import static dev.kineo.action.Actions.splineTo;
import static dev.kineo.action.Actions.stagger;
import static dev.kineo.action.Actions.targeted;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.kineo.Actor;
import dev.kineo.scene.Property;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class GroupsTest {
    @Test
    void aRepeatFiresExactlySoOften() {
        for (int times = 0; times <= 200; times++) {
            assertThat(Stage.after(9, repeat(times, sequence(emit("e"), delay(0.01)))).log)
                    .hasSize(times);
            assertThat(Stage.after(9, repeat(times, sequence(delay(1 / 300.0), emit("e")))).log)
                    .hasSize(times);
            assertThat(Stage.after(0, repeat(times, emit("e"))).log).hasSize(times);
        }
    }

    @Test
    void aSpawnMakesEachCallInOrderBeforeRunReturns() {
        List<Integer> made = new ArrayList<>();
        new Stage()
                .actor.run(spawn(IntStream.range(0, 5)
                        .mapToObj(i -> call(() -> made.add(i)))
                        .toList()));
        assertThat(made).containsExactly(0, 1, 2, 3, 4);
    }

    @Test
    void oneValueWorksTwiceInASequenceAndInASpawn() {
        Action move = moveBy(1, 100, 0);
        assertThat(Stage.after(2, sequence(move, move)).actor.x()).isEqualTo(200);
        assertThat(Stage.after(1, spawn(move, move)).actor.x()).isEqualTo(200);
    }

    @Test
    void endsAtOneMicrosecondGoOnInTheOrderOfScheduling() {
        Stage stage = Stage.after(2, sequence(delay(1), delay(1), emit("later")), sequence(delay(2), emit("earlier")));
        assertThat(stage.log).containsExactly("earlier@2", "later@2");
    }

    @Test
    void aStaggerStartsEachChildLater() {
        assertThat(Stage.after(1, stagger(0.25, emit("a"), emit("b"), emit("c"))).log)
                .containsExactly("a@0", "b@0.25", "c@0.5");
    }

    @Test
    void loopsDoNotDriftUnderThirdsOrSpeeds() {
        Stage stage =
                Stage.after(100_000, repeatForever(moveBy(1 / 3.0, 1, 0)), speed(7, repeatForever(rotateBy(1, 1))));
        assertThat(stage.actor.x()).isCloseTo(300_000, within(1e-4));
        assertThat(stage.actor.rotation()).isCloseTo(700_000, within(1e-4));
    }

    @Test
    void aTargetThatIsGoneOnlyTakesItsTime() {
        Stage stage = new Stage();
        Actor other = stage.kineo.create();
        stage.actor.run(sequence(
                targeted(other, sequence(moveBy(1, 9, 0), emit("never"), moveBy(1, 9, 0))), emit("after")));
        stage.kineo.step(0.5);
        assertThat(other.x()).isEqualTo(4.5);
        other.delete();
        stage.kineo.step(0.1);
        Actor heir = stage.kineo.create();
        stage.kineo.step(5);
        assertThat(stage.log).containsExactly("after@2");
        assertThat(heir.x()).isZero();
    }

    @Test
    void aLeafWhoseTargetWentDuringAPauseLeavesTheNextHolderOfItsIdAlone() {
        Stage stage = new Stage();
        Actor other = stage.kineo.create();
        ActionHandle handle = stage.actor.run(sequence(targeted(other, moveBy(1, 9, 0)), emit("after")));
        handle.pause();
        other.delete();
        stage.kineo.step(1);
        Actor heir = stage.kineo.create();
        handle.resume();
        stage.kineo.step(5);
        assertThat(heir.x()).isZero();
        assertThat(stage.log).containsExactly("after@2");
    }

    @Test
    void underAnEasingAnInstantFiresOnceWhenItsPlaceIsFirstReached() {
        assertThat(Stage.after(5, sequence(delay(0.5), emit("a"), delay(1.5)).ease(Ease.QUAD_IN)).log)
                .containsExactly("a@1");
        assertThat(Stage.after(
                                5,
                                sequence(delay(2.7489), emit("a"), delay(0.0011), emit("end"))
                                        .ease(Ease.BOUNCE_OUT))
                        .log)
                .containsExactly("a@0.9998", "end@2.75");
        assertThat(Stage.after(5, sequence(sequence(delay(1), emit("passed")).ease(Ease.elasticOut(0.4)), emit("end")))
                        .log)
                .containsExactly("passed@0.1", "end@1");
    }

    @Test
    void whereAnEasingOvershootsTheLeavesAtThatEndExtrapolateAndInnerEasingsHold() {
        Ease over = Ease.curve(t -> 3 * t - 1);
        Action group = spawn(
                        moveBy(1, 100, 0), rotateBy(0.5, 100), skewBy(1, 10, 0).ease(Ease.QUAD_IN))
                .ease(over);
        Actor early = Stage.after(0.25, group).actor;
        assertThat(List.of(early.x(), early.rotation(), early.get(Property.SKEW_X)))
                .containsExactly(-25.0, -50.0, 0.0);
        Actor late = Stage.after(0.75, group).actor;
        assertThat(List.of(late.x(), late.rotation(), late.get(Property.SKEW_X)))
                .containsExactly(125.0, 100.0, 10.0);
    }

    @Test
    void reverseTimeFiresInstantsFromTheEnd() {
        Action action = reverseTime(sequence(emit("a"), delay(0.25), emit("b"), delay(0.75), emit("c")));
        assertThat(Stage.after(5, sequence(action, emit("after"))).log)
                .containsExactly("c@0", "b@0.75", "a@1", "after@1");
    }

    @Test
    void underReverseTimeAnInstantInABounceFiresWhereTheBouncePassesItLast() {
        Action bouncing = sequence(delay(0.9), emit("a"), delay(0.1)).ease(Ease.BOUNCE_OUT);
        assertThat(Stage.after(5, reverseTime(bouncing)).log)
                .singleElement()
                .asString()
                .startsWith("a@0.3137");
    }

    @Test
    void mirrorsSwapInstantsAndFades() {
        Stage stage = Stage.after(0.5, sequence(fadeIn(1), show(), flipX(false)).reverse());
        assertThat(List.of(stage.actor.alpha(), stage.actor.get(Property.VISIBLE), stage.actor.get(Property.FLIP_X)))
                .containsExactly(0.5, 0.0, 1.0);
    }

    @Test
    void deepLongAndOftenRepeatedTreesRun() {
        Action deep = moveBy(1, 1, 0);
        for (int i = 0; i < 200; i++) {
            deep = List.of(sequence(deep), spawn(deep), repeat(1, deep), speed(1, deep))
                    .get(i % 4);
        }
        assertThat(Stage.after(2, sequence(deep, deep.reverse(), moveBy(0, 3, 0)))
                        .actor
                        .x())
                .isEqualTo(3);
        assertThat(Stage.after(0, sequence(Collections.nCopies(100_000, moveBy(0, 1, 0))))
                        .actor
                        .x())
                .isEqualTo(100_000);
        assertThat(Stage.after(100, sequence(Collections.nCopies(100_000, moveBy(0.001, 1, 0))))
                        .actor
                        .x())
                .isEqualTo(100_000);
    }

    @Test
    void aBillionRoundsKeepOneLeafAlsoUnderAnEasing() {
        Action billion = repeat(1_000_000_000, moveBy(0.001, 1, 0));
        assertThat(Stage.after(100, billion).actor.get(RepeatState.class).round())
                .isEqualTo(100_000);
        Actor eased = Stage.after(10, billion.ease(Ease.BACK_OUT)).actor;
        assertThat(eased.x()).isCloseTo(1e9 * Ease.BACK_OUT.at(1e-5), within(0.01));
        assertThat(eased.get(IntervalAction.class).count()).isEqualTo(1);
    }

    @Test
    void aLoopThatTurnsOutToTakeNoTimeStopsWithAnError() {
        Stage stage = new Stage();
        stage.actor.run(repeatForever(moveToAtSpeed(10, 10, 0)));
        assertThatThrownBy(() -> stage.kineo.step(2)).hasMessageContainingAll("repeatForever", "no time");
        assertThat(stage.actor.actions().count()).isZero();
    }

    static Stream<Arguments> whatCannotExistIsRefusedByName() {
        Action endless = repeatForever(delay(1));
        return Stream.of(
                refusal("duration", () -> moveBy(-1, 0, 0)),
                refusal("duration", () -> delay(Double.NaN)),
                refusal("duration", () -> jumpBy(Double.POSITIVE_INFINITY, 0, 0, 0, 1)),
                refusal("y must", () -> moveTo(1, 0, Double.NaN)),
                refusal("angle", () -> rotateBy(1, Double.POSITIVE_INFINITY)),
                refusal("points", () -> splineTo(1, 0, 1, 2, 3)),
                refusal("times", () -> repeat(-1, show())),
                refusal("factor", () -> speed(0, show())),
                refusal("gap", () -> stagger(-1, show())),
                refusal("moveTo", () -> sequence(delay(1), moveTo(1, 0, 0)).reverse()),
                refusal("bezierTo", () -> bezierTo(1, 0, 0, 0, 0, 0, 0).reverse()),
                refusal("place", () -> place(0, 0).reverse()),
                refusal("scaleBy", () -> scaleBy(1, 0).reverse()),
                refusal("endless sequence", () -> sequence(endless).reverse()),
                refusal("endless spawn", () -> spawn(endless).reverse()),
                refusal("repeatForever", () -> repeatForever(sequence(show(), delay(0)))),
                refusal("repeatForever", () -> sequence(endless, show())),
                refusal("repeatForever", () -> endless.ease(Ease.QUAD_IN)),
                refusal("repeatForever", () -> reverseTime(endless)),
                refusal("moveTo", () -> sequence(moveToAtSpeed(1, 0, 0)).ease(Ease.QUAD_IN)),
                refusal("use reverse", () -> reverseTime(repeat(1_000_000, delay(1)))));
    }

    @ParameterizedTest
    @MethodSource
    void whatCannotExistIsRefusedByName(String name, Supplier<Action> build) {
        assertThatThrownBy(build::get)
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(name);
    }

    private static Arguments refusal(String name, Supplier<Action> build) {
        return arguments(name, build);
    }

    @Test
    void repeatsInsideRepeatsAreTooFastByTheirInnermostRounds() {
        Action inner = repeat(2000, moveBy(0.001, 1, 0));

        for (Action outer : List.of(repeat(900_000, inner), repeatForever(inner))) {
            assertThatThrownBy(() -> Stage.after(2, speed(1e5, outer)))
                    .hasMessageContainingAll("endless cycle", outer.name());
        }
        assertThat(Stage.after(2.5, repeatForever(sequence(speed(1e5, inner), delay(1))))
                        .actor
                        .x())
                .isEqualTo(6000);
    }
}
