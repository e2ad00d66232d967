package dev.kineo.machine;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.kineo.action.Action;
import dev.kineo.machine.internal.Trigger;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A trigger with conditions, effects and a state to go to. It fires if all its conditions hold: its effects run in
 * order, and then the object goes to its state, if it names one. It is immutable; each method gives a changed copy.
 */
@CheckReturnValue
public final class Section implements Machine.Part, State.Part {
    final Trigger trigger;

    /** The key or the name that it waits for. */
    String name = "";

    @Nullable
    Target dropTarget;

    @Nullable
    CustomTrigger custom;

    boolean bothWays;
    boolean glidesBack;

    @Nullable
    Value seconds;

    List<Motion> motions = List.of();
    List<Condition> conditions = List.of();
    List<Effect> effects = List.of();

    @Nullable
    String go;

    /** How many times derived the machine is that it was written in; higher is tried first. */
    int generation;

    Section(Trigger trigger) {
        this.trigger = trigger;
    }

    /** What it waits for, if {@link Machines#section} made it. */
    public Optional<CustomTrigger> customTrigger() {
        return Optional.ofNullable(custom);
    }

    /** With more conditions, all of which must hold. A timer's may read only states and variables, unless it is a {@link Machines#poll}. */
    public Section when(Condition... more) {
        return with(copy -> copy.conditions = joined(conditions, List.of(more)));
    }

    /** With more effects. An action among them is run, and belongs to the object, so it outlives the state. */
    public Section then(Effect... more) {
        return with(copy -> copy.effects = joined(effects, List.of(more)));
    }

    /** Going to a state when it fires. If that is the present state, it is entered again. */
    public Section go(String state) {
        return with(copy -> copy.go = state);
    }

    /** A timer with a motion: an action that belongs to the state, and starts when the conditions first hold. */
    public Section motion(Action action) {
        return moving(new Motion(action, false));
    }

    /** A timer with a motion whose arrival makes it due. */
    public Section until(Action action) {
        return moving(new Motion(action, true));
    }

    /** A drop that glides the object back to where its drag began. */
    public Section glideBack() {
        expect(Trigger.DROP, "glideBack");
        return with(copy -> copy.glidesBack = true);
    }

    /** The state that it goes to: that of its last condition that names one, else its own. */
    @Nullable
    String destination() {
        String state = go;
        for (Condition condition : conditions) {
            state = condition.go == null ? state : condition.go;
        }
        return state;
    }

    /** Fields are written only here, before the copy is handed out. */
    Section with(Consumer<Section> change) {
        Section copy = new Section(trigger);
        copy.name = name;
        copy.bothWays = bothWays;
        copy.custom = custom;
        copy.dropTarget = dropTarget;
        copy.glidesBack = glidesBack;
        copy.seconds = seconds;
        copy.motions = motions;
        copy.conditions = conditions;
        copy.effects = effects;
        copy.go = go;
        copy.generation = generation;
        change.accept(copy);
        return copy;
    }

    static <T> List<T> joined(List<T> first, List<T> second) {
        if (first.isEmpty() || second.isEmpty()) {
            return List.copyOf(first.isEmpty() ? second : first);
        }
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private Section moving(Motion motion) {
        expect(Trigger.TIMER, "a motion");
        return with(copy -> copy.motions = joined(motions, List.of(motion)));
    }

    private void expect(Trigger wanted, String what) {
        if (trigger != wanted) {
            throw new IllegalArgumentException(
                    "%s belongs in a %s section, not in a %s one".formatted(what, wanted, trigger));
        }
    }

    record Motion(Action action, boolean makesDue) {}
}
