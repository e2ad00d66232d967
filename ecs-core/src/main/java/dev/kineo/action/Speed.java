package dev.kineo.action;

import dev.kineo.time.internal.Require;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A child whose clock runs faster or slower. */
final class Speed extends Action {
    final double factor;
    final Action child;

    Speed(double factor, Action child) {
        super("speed", child.length / Require.positive("factor", factor), 0, List.of(child));
        this.factor = factor;
        this.child = child;
    }

    @Override
    public Action reverse() {
        return new Speed(factor, child.reverse());
    }

    @Override
    List<Action> children() {
        return List.of(child);
    }

    @Override
    boolean start(@Nullable Group parent, Timeline timeline, Performer target, double at) {
        return new Hastened(this).start(parent, timeline, target, at);
    }

    @Override
    Part blankPart() {
        return new Hastened(this);
    }
}
