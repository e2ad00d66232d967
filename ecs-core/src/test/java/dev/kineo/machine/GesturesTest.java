package dev.kineo.machine;

import static dev.kineo.action.Actions.call;
import static dev.kineo.action.Actions.delay;
import static dev.kineo.action.Actions.emit;
import static dev.kineo.action.Actions.moveBy;
import static dev.kineo.action.Actions.sequence;
import static dev.kineo.machine.Machines.click;
import static dev.kineo.machine.Machines.drag;
import static dev.kineo.machine.Machines.drop;
import static dev.kineo.machine.Machines.enter;
import static dev.kineo.machine.Machines.init;
import static dev.kineo.machine.Machines.leave;
import static dev.kineo.machine.Machines.press;
import static dev.kineo.machine.Machines.release;
import static dev.kineo.machine.Machines.state;
import static dev.kineo.machine.Machines.test;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Actor;
import dev.kineo.input.Button;
import dev.kineo.input.Input;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GesturesTest extends LoggedGame {
    private final Input input = kineo.input();

    @ParameterizedTest
    @CsvSource({
        "0, 0, click",
        "3, 0, click",
        "2.8, 2.8, click",
        "4, 0, drag drop",
        "-3, 3, drag drop",
        "10, 0, drag drop"
    })
    void aPressThatMovesFourPixelsIsADragAndNeverAClick(double dx, double dy, String fired) {
        object("a", 50, click().then(emit("click")), drag().then(emit("drag")), drop().then(emit("drop")));
        input.down(50, 50);
        input.move(50 + dx, 50 + dy);
        input.up(50, 50);
        assertThat(log).containsExactly(fired.split(" "));
    }

    @Test
    void withNoDragThatFiresAPressMayWanderAndStillBeAClick() {
        Actor actor = object("a", 50, click().then(emit("click")), drag().when(test(Value.of(0))));
        input.down(20, 50);
        input.up(80, 50);
        assertThat(log).containsExactly("click");
        assertThat(actor.x()).isEqualTo(50);
    }

    @Test
    void pointerSectionsFireInTheirOrder() {
        object(
                "a",
                50,
                enter().then(emit("enter")),
                leave().then(emit("leave")),
                press().then(emit("press")),
                release().then(emit("release")),
                click().then(emit("click")));
        object("b", 250, enter().then(emit("enter b")));
        input.click(50, 50);
        input.down(50, 50);
        input.up(250, 50);
        assertThat(log).containsExactly("enter", "press", "release", "click", "press", "leave", "enter b", "release");
    }

    @Test
    void aDraggedObjectKeepsItsGripThroughStatesAndParentsAndIsOnTop() {
        Actor tray = kineo.create().at(100, 0).scale(2);
        Actor key = object(
                        "key", 0, state("lying", drag().go("carried")), state("carried", init().set(Property.X, 999)))
                .parent(tray);
        object("cover", 400, click()).z(9);
        input.down(120, 100);
        input.move(420, 60);
        input.button(Button.SECONDARY, true);
        input.button(Button.SECONDARY, false);
        assertThat(key.toScene(0, 0, new Vector2d())).isEqualTo(new Vector2d(400, 60));
        assertThat(kineo.pick(420, 60)).isEqualTo(key);
        input.up(420, 60);
        assertThat(kineo.pick(420, 60).name()).isEqualTo("cover");
    }

    @Test
    void aDropNeedsItsTargetUncoveredAndMayGlideBackThroughAGo() {
        Actor lock = object("lock", 400);
        object("chain", 480, click());
        Actor key = object(
                "key",
                50,
                state("lying", drag(), drop(lock).go("used"), drop().glideBack().go("lying")),
                state("used"));
        input.down(50, 50);
        input.up(440, 50);
        kineo.step(0.1);
        assertThat(key.x()).isEqualTo(245);
        kineo.step(0.1);
        input.down(50, 50);
        input.up(400, 50);
        assertThat(log).containsExactly("key:lying", "key:used@200");
    }

    @Test
    void aClickGoesToTheTopmostVisibleObjectWithASectionInForceAndStopsThere() {
        object("floor", 50, click().then(emit("floor")));
        Actor glass = object("glass", 50, state("solid", click().when(test(Value.of(0)))), state("gone"))
                .alpha(0);
        input.click(50, 50);
        assertThat(log).isEmpty();
        glass.visible(false);
        input.click(0, 0);
        glass.visible(true).state("gone");
        input.click(99.9, 99.9);
        input.click(100, 50);
        assertThat(log).containsExactly("floor", "glass:gone", "floor");
    }

    @Test
    void pickingGoesThroughSkewScaleRotationAndParents() {
        Actor parent = kineo.create().at(500, 500).rotation(90).scale(2);
        object("a", 0, click().then(emit("hit")))
                .parent(parent)
                .at(0, 0)
                .pivot(0, 0)
                .set(Property.SKEW_X, 45);
        input.click(500 - 2 * 90, 500 + 2 * 80);
        assertThat(log).isEmpty();
        input.click(500 - 2 * 90, 500 + 2 * 180);
        assertThat(log).containsExactly("hit");
    }

    @Test
    void aGlideBackEndsAtHomeAlsoIfTheStatePlacesTheObject() {
        Actor key = object(
                "key",
                0,
                state("lying", init().set(Property.X, 50), drag().go("carried")),
                state("carried", drop().glideBack().go("lying")));
        input.down(50, 50);
        input.up(650, 50);
        kineo.step(0.1);
        assertThat(key.x()).isEqualTo(350);
        kineo.step(1);
        assertThat(key.x()).isEqualTo(50);
    }

    @Test
    void aDraggedObjectIsAtThePointerInTheMiddleOfAStepInWhichItsParentMoves() {
        Actor belt = kineo.create();
        Actor box = object("box", 50, drag()).parent(belt);
        belt.run(moveBy(10, 1000, 0));
        input.down(50, 50);
        input.move(300, 50);
        List<Double> seen = new ArrayList<>();
        kineo.run(sequence(delay(2.5), call(() -> seen.add(box.toScene(0, 0, new Vector2d()).x))));
        kineo.step(5);
        assertThat(seen).containsExactly(300.0);
    }

    @Test
    void deletingWhatIsBeingDraggedEndsTheDrag() {
        Actor key = object("key", 50, drag(), drop().then(emit("never")));
        object("pad", 300, enter().then(emit("enter")));
        input.down(50, 50);
        input.move(300, 50);
        key.delete();
        input.up(300, 50);
        assertThat(log).containsExactly("enter");
    }
}
