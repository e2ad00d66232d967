package dev.kineo.action;

import java.util.ArrayList;
import java.util.List;

/**
 * A group whose time does not run evenly, and may run back: an eased group or a {@code reverseTime}.
 *
 * <p>Its child's sequences and repeats run forwards as ever, by the furthest time reached, so each instant fires once. A
 * leaf that has ended <em>lingers</em> if time may come back to it. The outermost warp is the <em>keeper</em> of all
 * leaves inside it, and samples them together, because their order matters.
 */
abstract class Warp extends Retimed implements Sampled {
    private final List<LiveLeaf> kept = new ArrayList<>();

    /** Unless it is NaN, the time is held here. */
    double pinned = Double.NaN;

    private int listing = UNLISTED;

    /** This timeline's time when so much of the group's duration has passed outside. */
    abstract double inside(double elapsed);

    @Override
    public final double now() {
        if (!Double.isNaN(pinned)) {
            return pinned;
        }
        double elapsed = timeline.elapsedIn(start, action().length);
        return elapsed == BEFORE ? BEFORE : inside(elapsed);
    }

    @Override
    public final Warp keeper() {
        Warp outer = timeline.keeper();
        return outer == null ? this : outer;
    }

    final void keep(LiveLeaf leaf) {
        kept.add(leaf);
    }

    final void forget(LiveLeaf leaf) {
        kept.remove(kept.lastIndexOf(leaf));
    }

    /** Undoes what has gone back, newest first, and then does what has gone on, oldest first: the last write is right. */
    @Override
    public final void sample() {
        for (int i = kept.size() - 1; i >= 0; i = Math.min(i, kept.size()) - 1) {
            kept.get(i).showIfBehind();
        }
        for (int i = 0; i < kept.size(); i++) {
            kept.get(i).show();
        }
    }

    /** Shows exactly the last moment, whatever rounding did to the clock, and ends. */
    final void conclude() {
        Run run = run();
        pinned = inside(action().length);
        keeper().sample();
        pinned = Double.NaN;
        if (!run.isDone()) {
            end(start + action().length);
        }
    }

    @Override
    void collect(List<Part> parts) {
        super.collect(parts);
        kept.stream().filter(leaf -> leaf.lingers).forEach(parts::add);
    }

    @Override
    final void discard() {
        while (!kept.isEmpty()) {
            kept.get(kept.size() - 1).dismiss();
        }
        target.runner.intervals.unlist(this);
    }

    @Override
    final void suspend() {
        super.suspend();
        target.runner.intervals.unlist(this);
        keeper().sample();
    }

    @Override
    void resume() {
        if (keeper() == this && run().isMoving()) {
            target.runner.intervals.list(this);
        }
        timeline.schedule(this, start + action().length);
    }

    @Override
    public final int listing() {
        return listing;
    }

    @Override
    public final void listing(int index) {
        listing = index;
    }
}
