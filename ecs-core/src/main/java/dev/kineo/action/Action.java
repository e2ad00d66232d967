package dev.kineo.action;

import com.artemis.World;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.kineo.action.internal.ActionStarter;
import dev.kineo.action.internal.OpenLeaf;
import dev.kineo.action.internal.run.Program;
import dev.kineo.internal.util.Micros;
import dev.kineo.scene.Effect;
import dev.kineo.time.internal.Parts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A description of a change over time. It is immutable, so one action may run on any number of targets at once. As an
 * {@link Effect} it starts itself, so it can stand in a section of a machine.
 */
@CheckReturnValue
public abstract sealed class Action implements Effect permits Leaf, Instant, Group {
    /** The duration of an action that never ends. */
    public static final double ENDLESS = Double.POSITIVE_INFINITY;

    /** The duration of an action that finds it out as it runs, as a move at a speed or a wait does. It is NaN. */
    public static final double UNKNOWN = Double.NaN;

    private static final int MAX_DEPTH = 1000;

    /** The duration in microseconds. */
    final double length;

    private final String name;
    private final int depth;

    /** Compiled when it is first run. Threads may race for it, since it never changes. */
    private @Nullable Program program;

    Action(String name, double length, List<Action> children) {
        this.name = name;
        this.length = length;
        int deepest = 0;
        for (int i = 0; i < children.size(); i++) {
            deepest = Math.max(deepest, children.get(i).depth);
        }
        depth = deepest + 1;
        if (depth > MAX_DEPTH) {
            throw new IllegalArgumentException(
                    name + " is nested more than " + MAX_DEPTH + " deep; give one group many children instead");
        }
    }

    /** The name of its factory, which is also its element in XML: {@code moveBy}, {@code sequence}. */
    public final String name() {
        return name;
    }

    /** How long it takes, in seconds; or {@link #ENDLESS} or {@link #UNKNOWN}. */
    public final double duration() {
        return Micros.toSeconds(length);
    }

    /** This action, showing at progress t what it would show at {@code ease.at(t)}. An endless one is refused. */
    public final Action ease(Ease ease) {
        return ease == Ease.LINEAR || length == 0 ? this : new Group.Eased(this, ease);
    }

    /** This action, whose runs have a tag from their start. Inside a group, the tag has no effect. */
    public final Action tagged(String tag) {
        return Objects.requireNonNull(tag, "tag").isEmpty() ? this : new Group.Tagged(tag, this);
    }

    /** The mirror of this action. One that has none, such as a {@code moveTo}, is refused by name. */
    public Action reverse() {
        return this;
    }

    @Override
    public void apply(World world, int entity, int owner) {
        Parts.get(world, RunStarter.class).start(entity, this, ActionStarter.OF_ENTITY);
    }

    @Override
    public String toString() {
        return name;
    }

    List<Action> children() {
        return List.of();
    }

    final Program program() {
        Program compiled = program;
        if (compiled == null) {
            compiled = ActionCompiler.compile(this);
            program = compiled;
        }
        return compiled;
    }

    /** How many leaves and instants a whole run starts. */
    double steps() {
        return children().isEmpty()
                ? 1
                : children().stream().mapToDouble(Action::steps).sum();
    }

    /** Each distinct action of the tree, parents first. A place in this list names an action in a snapshot. */
    final List<Action> flatten() {
        Set<Action> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Action> all = new ArrayList<>(List.of(this));
        for (int i = 0; i < all.size(); i++) {
            all.get(i).children().stream().filter(seen::add).forEach(all::add);
        }
        return all;
    }

    /** Refuses a child whose duration is endless or not known in advance. */
    @CanIgnoreReturnValue
    static double fixedLength(String group, Action child) {
        if (child.length == ENDLESS) {
            throw new IllegalArgumentException(
                    "%s cannot take %s, which never ends; apply it to what is repeated instead"
                            .formatted(group, child.name));
        }
        if (Double.isNaN(child.length)) {
            Action culprit = child.flatten().stream()
                    .filter(action -> Double.isNaN(action.length))
                    .reduce((outer, inner) -> inner)
                    .orElseThrow();
            throw culprit instanceof Leaf && !(culprit instanceof OpenLeaf)
                    ? new IllegalArgumentException(
                            "%s cannot take %s, whose duration is not known until it starts; give it a duration in place of a speed"
                                    .formatted(group, culprit))
                    : OpenLeaf.refusal(group, culprit);
        }
        return child.length;
    }
}
