package dev.kineo.action;

import dev.kineo.time.internal.Micros;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Children together. */
final class Spawn extends Action {
    final Action[] children;

    Spawn(String name, List<Action> children) {
        super(name, lengthOf(children), Need.SPAWNS.bit, children);
        this.children = children.toArray(Action[]::new);
    }

    /** The child, starting so many microseconds late. */
    static Action late(double lateness, Action child) {
        return lateness == 0 ? child : new Sequence(List.of(Actions.delay(Micros.toSeconds(lateness)), child));
    }

    @Override
    public Action reverse() {
        if (length == ENDLESS) {
            throw new IllegalArgumentException("an endless " + name() + " has no reverse; reverse each child instead");
        }
        children().forEach(child -> fixedLength("the reverse of " + name(), child));
        return new Spawn(
                name(),
                children().stream()
                        .map(child -> late(length - child.length, child.reverse()))
                        .toList());
    }

    @Override
    List<Action> children() {
        return Arrays.asList(children);
    }

    @Override
    boolean start(@Nullable Group parent, Timeline timeline, Performer target, double at) {
        return target.runner.spawns.start(this, parent, timeline, target, at);
    }

    @Override
    int touch() {
        int sum = 0;
        for (Action child : children) {
            sum += child.needs;
        }
        return sum;
    }

    @Override
    Part blankPart() {
        return new SpawnSystem.Running(this);
    }

    private static double lengthOf(List<Action> children) {
        return children.stream().anyMatch(child -> child.length == ENDLESS)
                ? ENDLESS
                : children.stream().mapToDouble(child -> child.length).reduce(0, Math::max);
    }
}
