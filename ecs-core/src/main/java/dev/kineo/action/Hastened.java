package dev.kineo.action;

import org.jspecify.annotations.Nullable;

/** A running {@code speed}. */
final class Hastened extends Retimed {
    private final Speed speed;

    Hastened(Speed speed) {
        this.speed = speed;
    }

    boolean start(@Nullable Group parent, Timeline timeline, Performer target, double at) {
        link(parent, timeline, target, at);
        boolean over = speed.child.start(this, this, target, 0) && !run().isDone();
        if (over) {
            retire();
        }
        return over;
    }

    @Override
    Action action() {
        return speed;
    }

    @Override
    void childEnded(double at) {
        end(outside(at));
    }

    @Override
    double outside(double time) {
        return start + time / speed.factor;
    }

    @Override
    public double now() {
        return timeline.elapsedIn(start, speed.length) * speed.factor;
    }

    @Override
    public @Nullable Warp keeper() {
        return timeline.keeper();
    }

    @Override
    public boolean opensAt(double time) {
        return timeline.opensAt(outside(time));
    }

    @Override
    public boolean closesAt(double time) {
        return timeline.closesAt(outside(time));
    }

    @Override
    public boolean mayRevisit(double time) {
        return timeline.mayRevisit(outside(time));
    }
}
