package dev.kineo.action;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A child several times, or for ever. */
final class Repeat extends Action {
    static final long FOREVER = Long.MAX_VALUE;

    final long times;
    final Action child;

    Repeat(long times, Action child) {
        super(times == FOREVER ? "repeatForever" : "repeat", lengthOf(times, child), Need.REPEATS.bit, List.of(child));
        this.times = times;
        this.child = child;
    }

    @Override
    public Action reverse() {
        return new Repeat(times, child.reverse());
    }

    @Override
    List<Action> children() {
        return List.of(child);
    }

    @Override
    double steps() {
        return (double) times * child.steps();
    }

    @Override
    boolean start(@Nullable Group parent, Timeline timeline, Performer target, double at) {
        return target.runner.repeats.start(this, parent, timeline, target, at);
    }

    @Override
    Part blankPart() {
        return new RepeatSystem.Running(this);
    }

    private static double lengthOf(long times, Action child) {
        if (times < 0) {
            throw new IllegalArgumentException("times must be 0 or more, but is " + times);
        }
        if (times > 1 && child.length == ENDLESS) {
            throw new IllegalArgumentException(child.name()
                    + " never ends, so a repeat of it would never reach its second round; run it by itself");
        }
        if (times == FOREVER && child.length < 1) {
            throw timeless(child);
        }
        return times == FOREVER ? ENDLESS : times == 0 ? 0 : (double) times * child.length;
    }

    static IllegalArgumentException timeless(Action child) {
        return new IllegalArgumentException(
                "repeatForever cannot repeat %s, which takes no time; add a delay to it".formatted(child.name()));
    }
}
