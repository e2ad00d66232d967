package dev.kineo.action;

import static dev.kineo.action.Actions.*;
import static dev.kineo.machine.Machines.*;
import static org.assertj.core.api.Assertions.*;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.scene.Property;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Time under an entity: its scale, its timed scales and its pause. */
class EntityTimeTest {
    private static final Action WALK = moveBy(100, 10_000, 0);

    private final Stage stage = new Stage();
    private final Kineo kineo = stage.kineo;
    private final Actor field = stage.actor;
    private final Actor creep = kineo.create().parent(field);
    private final Actor menu = kineo.create();

    @ParameterizedTest
    @ValueSource(doubles = {9, 1 / 60.0, 0.007})
    void scalesMultiplyDownTheTreeForActionsAndTimers(double step) {
        field.timeScale(2);
        creep.timeScale(2).machine(machine(state("a", timer(2).go("b")), state("b")));
        kineo.onState((actor, state) -> kineo.emit(state));
        creep.run(sequence(moveBy(1, 100, 0), emit("creep")));
        menu.run(sequence(moveBy(1, 100, 0), emit("menu")));
        stage.until(0.125, step);

        assertThat(List.of(creep.x(), menu.x())).containsExactly(50.0, 12.5);

        stage.until(2, step);

        assertThat(stage.log).containsExactly("creep@0.25", "b@0.5", "menu@1");
    }

    @Test
    void aFrameAnimationFollowsTheScale() {
        field.timeScale(3);
        creep.run(animate(10, 0, 9));
        kineo.step(1.5);

        assertThat(creep.get(Property.COLUMN)).isEqualTo(4);
    }

    @ParameterizedTest
    @ValueSource(doubles = {9, 1 / 60.0, 0.007})
    void timedScalesMultiplyAndLastByTheParentsTime(double step) {
        field.timeScale(2);
        creep.run(WALK);
        creep.timeScaleFor(2, 0.5).timeScaleFor(4, 0.5);
        stage.until(3, step);

        assertThat(creep.x()).isCloseTo(50 + 100 + 200, within(1e-9));
        assertThat(creep.timeScale()).isEqualTo(1);
    }

    @Test
    void aTimedScaleOfZeroEndsUnlessTheParentStandsStillToo() {
        creep.run(WALK);
        creep.timeScaleFor(1, 0);
        field.paused(true);
        kineo.step(5);
        field.paused(false);
        kineo.step(3);

        assertThat(creep.x()).isEqualTo(200);
    }

    @Test
    void zeroIsAScaleAndASpeed() {
        creep.run(WALK);
        ActionHandle walk = menu.run(WALK);
        kineo.step(1);
        field.timeScale(0);
        walk.speed(0);
        kineo.step(7);
        field.timeScale(1);
        walk.speed(1);
        kineo.step(1);

        assertThat(List.of(creep.x(), menu.x())).containsExactly(200.0, 200.0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {9, 1 / 60.0})
    void aPauseInACallbackCountsFromItsOwnTimeAndSparesWhatIsBeside(double step) {
        creep.run(WALK);
        menu.run(WALK);
        kineo.run(sequence(delay(1.01), call(() -> field.paused(true))));
        stage.until(2, step);

        assertThat(creep.x()).isCloseTo(101, within(1e-9));
        assertThat(menu.x()).isEqualTo(200);
        assertThat(List.of(field.paused(), creep.paused())).containsExactly(true, false);
    }

    @Test
    void anEntityThatChangesItsParentGoesOnFromWhereItWas() {
        field.timeScale(4);
        creep.run(sequence(moveBy(8, 800, 0), emit("there")));
        creep.machine(machine(state("a", timer(6).go("b")), state("b")));
        kineo.onState((actor, state) -> kineo.emit(state));
        kineo.step(1);
        creep.parent(menu);

        assertThat(creep.x()).isEqualTo(400);

        kineo.step(9);

        assertThat(stage.log).containsExactly("b@3", "there@5");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void endingTwoKindsOfPauseLeavesTheThird(int last) {
        ActionHandle walk = creep.run(WALK);
        walk.pause();
        creep.actions().pause();
        creep.paused(true);
        List<Runnable> resumes = List.of(walk::resume, creep.actions()::resume, () -> creep.paused(false));
        resumes.get((last + 1) % 3).run();
        resumes.get((last + 2) % 3).run();
        kineo.step(1);

        assertThat(creep.x()).isZero();

        resumes.get(last).run();
        kineo.step(1);

        assertThat(creep.x()).isEqualTo(100);
    }

    @Test
    void aRunGoesByTheTimeOfTheEntityThatItWasRunOn() {
        field.timeScale(2);
        creep.run(targeted(menu, WALK));
        menu.run(targeted(creep, WALK));
        kineo.step(1);

        assertThat(List.of(menu.x(), creep.x())).containsExactly(200.0, 100.0);
    }

    @Test
    void deltaIsWhatAnEntityLivedOfTheStep() {
        creep.timeScaleFor(0.25, 4);
        kineo.run(sequence(delay(0.5), call(() -> field.timeScale(0.5))));
        kineo.step(1);

        assertThat(Stream.of(menu, field, creep).map(actor -> kineo.delta(actor.id())))
                .containsExactly(1.0, 0.75, 1.5);

        field.paused(true);
        kineo.step(1);

        assertThat(kineo.delta(creep.id())).isZero();
    }

    @Test
    void deletingAnEntityEndsItsTimedScales() {
        creep.timeScaleFor(5, 2);
        field.delete();

        assertThat(kineo.census().appointments()).isZero();
    }

    @Test
    void aScaleThatIsNegativeOrTweenedIsRefused() {
        assertThatThrownBy(() -> field.timeScale(-1)).hasMessageContaining("timeScale");
        assertThatThrownBy(() -> field.timeScaleFor(-1, 2)).hasMessageContaining("seconds");
        assertThatThrownBy(() -> field.run(tweenTo(1, Property.TIME_SCALE, 2))).hasMessageContaining("timeScaleFor");
    }

    @Test
    void xmlSetsTheScaleOnAnObjectAnInitAndASet(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("main.xml"), """
                <scene>
                  <obj id="a" timeScale="2"><obj id="b"><run><moveBy tm="100000" x="10000"/></run></obj></obj>
                  <obj id="c">
                    <run><moveBy tm="100000" x="10000"/></run>
                    <st id="slow"><init timeScale="0.5"/><timer tm="500"><set obj="a" timeScale="0"/></timer></st>
                  </obj>
                </scene>
                """);
        var scene = kineo.load(file);
        kineo.step(4);

        assertThat(List.of(scene.actor("b").x(), scene.actor("c").x())).containsExactly(200.0, 200.0);
    }
}
