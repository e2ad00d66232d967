package dev.kineo.action;

import org.jspecify.annotations.Nullable;

/** A running eased group. It ends when both its child and its own duration have; an overshoot ends the child early. */
final class EasedWarp extends Warp {
    private final Eased eased;
    private boolean timeIsUp;

    EasedWarp(Eased eased) {
        this.eased = eased;
    }

    boolean start(@Nullable Group parent, Timeline timeline, Performer target, double at) {
        link(parent, timeline, target, at);
        resume();
        eased.child.start(this, this, target, 0);
        return false;
    }

    @Override
    Action action() {
        return eased;
    }

    @Override
    double inside(double elapsed) {
        return eased.length * eased.ease.at(elapsed / eased.length);
    }

    @Override
    double outside(double time) {
        double length = eased.length;
        double share = closesAt(time) ? Reach.PAST_THE_END : time / length;
        double reached = length * eased.ease.reach().first(share, 0.01 / length);
        return start + Math.min(length, Math.ceil(reached - 0.02));
    }

    /** A {@code reverseTime} outside comes to an instant's place first where this easing passes it last. */
    @Override
    public boolean defers(Instant instant, Performer target, double time) {
        if (timeline.keeper() == null) {
            return false;
        }
        double length = eased.length;
        double share = opensAt(time) ? Reach.PAST_THE_END : 1 - time / length;
        double fromTheEnd = length * eased.ease.mirror().reach().first(share, 0.01 / length);
        return timeline.defers(instant, target, start + Math.max(0, length - Math.ceil(fromTheEnd - 0.02)));
    }

    @Override
    void arrive() {
        timeIsUp = true;
        if (child == null) {
            conclude();
        }
    }

    @Override
    void childEnded(double at) {
        if (timeIsUp) {
            conclude();
        }
    }

    @Override
    void resume() {
        timeIsUp = false;
        super.resume();
    }

    @Override
    public boolean opensAt(double time) {
        return time < NOISE;
    }

    @Override
    public boolean closesAt(double time) {
        return time > eased.length - NOISE;
    }

    @Override
    public boolean mayRevisit(double time) {
        double progress = (outside(time) - start) / eased.length;
        return closesAt(time)
                || eased.ease.reach().fallsBelow(time / eased.length, progress)
                || timeline.mayRevisit(outside(time));
    }
}
