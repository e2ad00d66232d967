package dev.kineo.action;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A child under an easing. A leaf applies the easing itself; a group gets a timeline of its own. */
final class Eased extends Action {
    final Action child;
    final Ease ease;

    Eased(Action child, Ease ease) {
        super(child.name(), lengthOf(child), Need.LEAVES.bit, List.of(child));
        this.child = child;
        this.ease = Objects.requireNonNull(ease, "ease");
    }

    @Override
    public Action reverse() {
        return child.reverse().ease(ease.mirror());
    }

    @Override
    List<Action> children() {
        return List.of(child);
    }

    @Override
    boolean start(@Nullable Group parent, Timeline timeline, Performer target, double at) {
        return child instanceof Leaf leaf
                ? target.runner.intervals.start(leaf, this, parent, timeline, target, at)
                : new EasedWarp(this).start(parent, timeline, target, at);
    }

    @Override
    int touch() {
        return child.needs;
    }

    @Override
    Part blankPart() {
        return child instanceof Leaf leaf ? new LiveLeaf().describe(leaf, this) : new EasedWarp(this);
    }

    private static double lengthOf(Action child) {
        return child instanceof Leaf && child.length != ENDLESS ? child.length : fixedLength("an easing", child);
    }
}
