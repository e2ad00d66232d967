package dev.kineo.action;

import com.artemis.World;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import com.google.errorprone.annotations.CheckReturnValue;
import dev.kineo.scene.Effect;
import dev.kineo.time.internal.Micros;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A description of a change over time. It is immutable, so one action may run on any number of targets at once. As an
 * {@link Effect} it starts itself, so it can stand in a section of a machine.
 */
@CheckReturnValue
public abstract sealed class Action implements Effect
        permits Leaf, Instant, Sequence, Spawn, Repeat, Targeted, Speed, Eased, ReverseTime {
    /** The duration of an action that never ends. */
    public static final double ENDLESS = Double.POSITIVE_INFINITY;

    /** The duration of an action that finds it out as it starts, as a move at a speed does. It is NaN. */
    public static final double UNKNOWN = Double.NaN;

    private static final int MAX_DEPTH = 1000;

    /** The duration in microseconds. */
    final double length;

    /** The {@link Need}s of the whole tree, as bits. */
    final int needs;

    private final String name;
    private final int depth;

    Action(String name, double length, int needs, List<Action> children) {
        this.name = name;
        this.length = length;
        int allNeeds = needs;
        int deepest = 0;
        for (Action child : children) {
            allNeeds |= child.needs;
            deepest = Math.max(deepest, child.depth);
        }
        this.needs = allNeeds;
        this.depth = deepest + 1;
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
        return ease == Ease.LINEAR || length == 0 ? this : new Eased(this, ease);
    }

    /** The mirror of this action. One that has none, such as a {@code moveTo}, is refused by name. */
    public Action reverse() {
        return this;
    }

    @Override
    public void apply(World world, int entity, int owner) {
        world.getSystem(ActionManager.class).runNow(entity, this);
    }

    @Override
    public String toString() {
        return name;
    }

    List<Action> children() {
        return List.of();
    }

    /** Starts at a time on a timeline. Returns true if it took no time and is over; else its part reports the end. */
    @CanIgnoreReturnValue
    abstract boolean start(@Nullable Group parent, Timeline timeline, Performer target, double at);

    /** Reads what starting it needs, so that that is in the cache. */
    int touch() {
        return needs;
    }

    /** An empty part of the kind that runs this action, for a snapshot to fill. */
    Part blankPart() {
        throw new IllegalArgumentException("the snapshot has a running " + name + ", which never has a state");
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
            throw new IllegalArgumentException(
                    "%s cannot take %s, whose duration is not known until it starts; give it a duration in place of a speed"
                            .formatted(
                                    group,
                                    child.flatten().stream()
                                            .filter(a -> Double.isNaN(a.length))
                                            .reduce((a, b) -> b)
                                            .orElseThrow()));
        }
        return child.length;
    }
}
