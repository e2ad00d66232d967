package dev.kineo.machine;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.input.Keys;
import dev.kineo.internal.util.Require;
import dev.kineo.machine.internal.SetState;
import dev.kineo.machine.internal.Trigger;
import dev.kineo.machine.internal.VariableTest;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.value.ObjectReference;
import java.util.List;
import java.util.Objects;
import java.util.function.DoublePredicate;

/**
 * The vocabulary of machines, meant for a static import. Times are seconds.
 *
 * <pre>{@code
 * machine(
 *     state("wait", draw(idle), click().go("run")),
 *     state("run", draw(busy), timer(3).go("wait")))
 * }</pre>
 */
@CheckReturnValue
public final class Machines {
    private Machines() {}

    /** States, the first of which it starts in, and sections that apply in every state, after the state's own. */
    public static Machine machine(Machine.Part... parts) {
        return machine(List.of(parts));
    }

    /** The same, from a list. */
    public static Machine machine(List<? extends Machine.Part> parts) {
        return Machine.EMPTY.derive(parts);
    }

    /** A state with its inits, its draw and its sections. */
    public static State state(String name, State.Part... parts) {
        return state(name, List.of(parts));
    }

    /** The same, from a list. */
    public static State state(String name, List<? extends State.Part> parts) {
        return State.of(name, parts);
    }

    /** Effects that run on every entry. An action among them belongs to the state, and is stopped when that is left. */
    public static Init init(Effect... effects) {
        return new Init(List.of(), List.of(effects), false);
    }

    /** Shows the first frame of the object's own picture. */
    public static Draw draw() {
        return new Draw(null);
    }

    /** Shows the first frame of a picture, or loops a {@linkplain Picture#named clip}. */
    public static Draw draw(Picture picture) {
        return new Draw(Objects.requireNonNull(picture, "picture"));
    }

    /** Fires on a press and release of the main button on the object. */
    public static Section click() {
        return new Section(Trigger.CLICK);
    }

    /** Fires on a press and release of the secondary button on the object. */
    public static Section secondaryClick() {
        return new Section(Trigger.SECONDARY_CLICK);
    }

    /** Fires when the main button goes down on the object. */
    public static Section press() {
        return new Section(Trigger.PRESS);
    }

    /** Fires when the button that went down on the object comes up, before any click or drop. */
    public static Section release() {
        return new Section(Trigger.RELEASE);
    }

    /** Fires when pointer input finds the object newly under the pointer. */
    public static Section enter() {
        return new Section(Trigger.ENTER);
    }

    /** Fires when pointer input finds the object no longer under the pointer. */
    public static Section leave() {
        return new Section(Trigger.LEAVE);
    }

    /** Fires when a press on the object has moved 4 pixels. The object then follows the pointer, above everything. */
    public static Section drag() {
        return new Section(Trigger.DRAG);
    }

    /** Fires when the object's drag ends, anywhere. */
    public static Section drop() {
        return new Section(Trigger.DROP);
    }

    /** Fires when the object's drag ends over another object, and nothing that takes the pointer covers that. */
    public static Section drop(Target onto) {
        return drop().with(section -> section.dropTarget = Objects.requireNonNull(onto, "onto"));
    }

    /** The same, and also when that other object is dropped on this one: if none of its own drops names this one, and before its catch-all. */
    public static Section dropEitherWay(Target other) {
        return drop(other).with(section -> section.bothWays = true);
    }

    /** Fires when a key goes down; see {@link Keys}. */
    public static Section key(String key) {
        return new Section(Trigger.KEY_DOWN).with(section -> section.name = Keys.check(key));
    }

    /** Fires when a key comes up. */
    public static Section keyUp(String key) {
        return new Section(Trigger.KEY_UP).with(section -> section.name = Keys.check(key));
    }

    /** Fires when a control goes down; see {@link dev.kineo.input.Controls}. */
    public static Section control(String name) {
        return new Section(Trigger.CONTROL_DOWN).with(section -> section.name = Objects.requireNonNull(name, "name"));
    }

    /** Fires when a control comes up. */
    public static Section controlUp(String name) {
        return new Section(Trigger.CONTROL_UP).with(section -> section.name = Objects.requireNonNull(name, "name"));
    }

    /** Fires when a name has been emitted. */
    public static Section on(String name) {
        return new Section(Trigger.NAME).with(section -> section.name = Objects.requireNonNull(name, "name"));
    }

    /** Fires when a module says so. */
    public static Section section(CustomTrigger trigger) {
        return new Section(Trigger.CUSTOM).with(section -> section.custom = Objects.requireNonNull(trigger, "trigger"));
    }

    /** The other object of the last event that brought one and fired a section of this machine, as a touch does. */
    public static Target other() {
        return new ObjectReference(ObjectReference.OTHER, "");
    }

    /** A timer that is due when its motions have arrived, so at once if it has none. It fires once for each entry. */
    public static Section timer() {
        return new Section(Trigger.TIMER);
    }

    /** A timer that is due so long after entry. If its conditions fail then, it fires the moment that they hold. */
    public static Section timer(double seconds) {
        return timer(Value.of(Require.notNegative("seconds", seconds)));
    }

    /** The same, with seconds that are read on entry. */
    public static Section timer(Value seconds) {
        return timer().with(section -> section.seconds = Objects.requireNonNull(seconds, "seconds"));
    }

    /** Holds while an object is in a state. One that is gone is in none. */
    public static Condition inState(Target object, String state) {
        return new Condition(Objects.requireNonNull(object, "object"), state, null, false, null, false);
    }

    /** Holds while a value is not 0. A timer looks at it again when a variable that it has read changes. */
    public static Condition test(Value value) {
        return new Condition(null, "", Objects.requireNonNull(value, "value"), false, null, false);
    }

    /** Holds while a variable passes a test. */
    public static Condition test(String variable, DoublePredicate passes) {
        return test(new VariableTest(variable, passes));
    }

    /**
     * Holds while a value is not 0, whatever that reads: a position, say. A timer or a {@link #waitFor} tries it at each
     * tick, 120 times in a second of the scene's time.
     */
    public static Condition poll(Value value) {
        return new Condition(null, "", Objects.requireNonNull(value, "value"), false, null, true);
    }

    /** An action that runs its child if a condition holds as it is reached, and else nothing. */
    public static Action when(Condition condition, Action then) {
        return when(condition, then, Actions.delay(0));
    }

    /** An action that runs one child if a condition holds as it is reached, and else the other. */
    public static Action when(Condition condition, Action then, Action otherwise) {
        return Actions.when(ConditionValue.of(Objects.requireNonNull(condition, "condition")), then, otherwise);
    }

    /** An action that lasts until a name is next emitted. */
    public static Action waitFor(String name) {
        return new WaitFor(Objects.requireNonNull(name, "name"), null);
    }

    /** An action that lasts until a condition holds, and takes no time if it does already. */
    public static Action waitFor(Condition condition) {
        return new WaitFor("", Objects.requireNonNull(condition, "condition"));
    }

    /** Queues a change of state, which does nothing if the object is in that state when its turn comes. */
    public static Action set(Target object, String state) {
        return new SetState(object, state, false).make();
    }

    /** Queues a change of state, which enters it again if the object is in it. */
    public static Action restart(Target object, String state) {
        return new SetState(object, state, true).make();
    }
}
