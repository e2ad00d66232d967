package dev.kineo.action;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A child shown from its end back to its start. */
final class ReverseTime extends Action {
    /** It keeps the start values of every leaf, in every round. */
    private static final int MAX_STEPS = 10_000;

    final Action child;

    ReverseTime(Action child) {
        super("reverseTime", fixedLength("reverseTime", child), Need.LEAVES.bit, List.of(child));
        this.child = child;
        if (child.steps() > MAX_STEPS) {
            throw new IllegalArgumentException(
                    "reverseTime cannot take more than %s leaves and instants, counting every round; use reverse instead"
                            .formatted(MAX_STEPS));
        }
    }

    @Override
    public Action reverse() {
        return child;
    }

    @Override
    List<Action> children() {
        return List.of(child);
    }

    @Override
    boolean start(@Nullable Group parent, Timeline timeline, Performer target, double at) {
        return length == 0
                ? child.start(parent, timeline, target, at)
                : new ReversedWarp(this).start(parent, timeline, target, at);
    }

    @Override
    Part blankPart() {
        return new ReversedWarp(this);
    }
}
