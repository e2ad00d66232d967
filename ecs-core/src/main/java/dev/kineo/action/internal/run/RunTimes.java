package dev.kineo.action.internal.run;

import dev.kineo.time.internal.Rows;
import dev.kineo.time.internal.Timelines;

/**
 * The times inside runs: the even {@link Timelines}, and on top of them those of the {@link RetimeTable}.
 *
 * <p>The child of a warp moves on by the furthest time that has been reached, so its sequences only go forwards and each
 * instant fires once. A leaf that has ended <em>lingers</em> if time may come back to it. A {@code reverseTime} plays its
 * child to the end as it starts, so all its leaves linger, and then time runs back through them.
 *
 * <p>One microsecond of the clock can span much of a warp's time. So while a leaf ends, the warps round it are
 * <em>pinned</em> to exactly that end, and what starts there reads the values that it would read with no easing.
 */
public final class RunTimes {
    /** The time and the progress of what has not started yet, since time has gone back. */
    public static final double BEFORE = Double.NEGATIVE_INFINITY;

    /** Times nearer to each other than this differ only by floating-point noise. */
    public static final double NOISE = 1e-4;

    private final Timelines timelines;
    private final RunTable runs;
    private final RetimeTable retimes;

    public RunTimes(Timelines timelines, RunTable runs, RetimeTable retimes) {
        this.timelines = timelines;
        this.runs = runs;
        this.retimes = retimes;
    }

    /** A timeline as a leaf's row keeps it: the run's own by its number. */
    public int resolve(int run, int timeline) {
        return timeline == RetimeTable.RUN_TIME ? runs.timeline(run) : timeline;
    }

    /** The time of a resolved timeline. */
    public double now(int timeline) {
        return timeline >= 0 ? timelines.now(timeline) : inside(RetimeTable.rowOf(timeline));
    }

    public boolean isWarped(int timeline) {
        return retimes.outermostWarp(timeline) != Rows.NONE;
    }

    /** The clock's reading when a resolved timeline first reaches a time; infinite if nothing leads there. */
    public double onClock(int timeline, double time) {
        if (timeline >= 0) {
            return timelines.onClock(timeline, time);
        }
        int row = RetimeTable.rowOf(timeline);
        return retimes.op(row) == Program.REVERSED ? Double.POSITIVE_INFINITY : onClock(outer(row), outside(row, time));
    }

    /** How many of its microseconds pass in one of the clock's, leaving warps aside. */
    public double speed(int timeline) {
        return timeline >= 0
                ? timelines.speed(timeline)
                : retimes.factor(RetimeTable.rowOf(timeline)) * speed(outer(RetimeTable.rowOf(timeline)));
    }

    /** When, on the timeline outside a group, a time inside it is first reached. */
    public double outside(int row, double time) {
        double start = retimes.start(row);
        double length = retimes.length(row);
        if (retimes.op(row) != Program.EASED) {
            return retimes.op(row) == Program.SPEED ? start + time / retimes.factor(row) : start + length - time;
        }
        double share = time > length - NOISE ? EaseProfile.PAST_THE_END : time / length;
        return start + Math.min(length, Math.ceil(length * profile(row).first(share, 0.01 / length) - 0.02));
    }

    /** The same for the last time that it is passed, which is where a {@code reverseTime} outside comes to it first. */
    public double lastOutside(int row, double time) {
        if (retimes.op(row) != Program.EASED) {
            return outside(row, time);
        }
        double length = retimes.length(row);
        double share = time < NOISE ? EaseProfile.PAST_THE_END : 1 - time / length;
        double fromTheEnd = length * profile(row).mirror().first(share, 0.01 / length);
        return retimes.start(row) + Math.max(0, length - Math.ceil(fromTheEnd - 0.02));
    }

    /**
     * How long after its start a warp next turns round, or else ends. It is sampled there, so that no excursion falls
     * between two steps.
     */
    public double nextTurn(int row, double elapsed) {
        double length = retimes.length(row);
        return retimes.op(row) == Program.EASED
                ? Math.min(length, Math.ceil(length * profile(row).nextTurn(elapsed / length)))
                : length;
    }

    /** The innermost {@code reverseTime} that a timeline is in, or {@link Rows#NONE}. */
    public int reversing(int timeline) {
        for (int inner = timeline; inner < 0; inner = retimes.outer(RetimeTable.rowOf(inner))) {
            if (retimes.op(RetimeTable.rowOf(inner)) == Program.REVERSED) {
                return RetimeTable.rowOf(inner);
            }
        }
        return Rows.NONE;
    }

    /** Holds the warps round a timeline at a time of it, up to the innermost {@code reverseTime}. */
    public void pin(int timeline, double time) {
        if (isWarped(timeline)) {
            int row = RetimeTable.rowOf(timeline);
            retimes.pin(row, retimes.op(row) == Program.SPEED ? Double.NaN : time);
            if (retimes.op(row) != Program.REVERSED) {
                pin(retimes.outer(row), outside(row, time));
            }
        }
    }

    public void unpin(int timeline) {
        if (isWarped(timeline) && retimes.op(RetimeTable.rowOf(timeline)) != Program.REVERSED) {
            retimes.pin(RetimeTable.rowOf(timeline), Double.NaN);
            unpin(retimes.outer(RetimeTable.rowOf(timeline)));
        }
    }

    /** The time inside a warp as it ends. */
    public double lastMoment(int row) {
        return retimes.op(row) == Program.EASED ? retimes.length(row) : 0;
    }

    /** How far into a stretch a timeline is: from 0 to its length, beyond where an easing pushes, or {@link #BEFORE}. */
    public double elapsedIn(int timeline, double start, double length) {
        double elapsed = now(timeline) - start;
        if (elapsed < -NOISE) {
            return !isWarped(timeline) ? 0 : opensAt(timeline, start) ? elapsed : BEFORE;
        }
        if (elapsed > length - NOISE) {
            return elapsed > length + NOISE && closesAt(timeline, start + length) ? elapsed : length;
        }
        return Math.max(0, elapsed);
    }

    /** Whether a leaf that has just ended at this time may have to show something else again. */
    public boolean mayRevisit(int timeline, double time) {
        if (!isWarped(timeline)) {
            return false;
        }
        int row = RetimeTable.rowOf(timeline);
        double outside = outside(row, time);
        double length = retimes.length(row);
        return retimes.op(row) == Program.REVERSED
                || (retimes.op(row) == Program.EASED
                        && (closesAt(timeline, time)
                                || profile(row).fallsBelow(time / length, (outside - retimes.start(row)) / length)))
                || mayRevisit(retimes.outer(row), outside);
    }

    private double inside(int row) {
        if (retimes.op(row) == Program.SPEED) {
            return (now(outer(row)) - retimes.start(row)) * retimes.factor(row);
        }
        if (!Double.isNaN(retimes.pinned(row))) {
            return retimes.pinned(row);
        }
        double length = retimes.length(row);
        double elapsed = elapsedIn(outer(row), retimes.start(row), length);
        if (elapsed == BEFORE) {
            return BEFORE;
        }
        return retimes.op(row) == Program.REVERSED
                ? length - elapsed
                : length * profile(row).at(elapsed / length);
    }

    /** Whether an easing that undershoots pushes what starts here below its start. */
    private boolean opensAt(int timeline, double time) {
        if (timeline >= 0) {
            return false;
        }
        int row = RetimeTable.rowOf(timeline);
        return switch (retimes.op(row)) {
            case Program.SPEED -> opensAt(retimes.outer(row), outside(row, time));
            case Program.EASED -> time < NOISE;
            default -> time < NOISE && closesAt(retimes.outer(row), outside(row, time));
        };
    }

    /** Whether an easing that overshoots pushes what ends here beyond its end. */
    private boolean closesAt(int timeline, double time) {
        if (timeline >= 0) {
            return false;
        }
        int row = RetimeTable.rowOf(timeline);
        return switch (retimes.op(row)) {
            case Program.SPEED -> closesAt(retimes.outer(row), outside(row, time));
            case Program.EASED -> time > retimes.length(row) - NOISE;
            default -> time > retimes.length(row) - NOISE && opensAt(retimes.outer(row), retimes.start(row));
        };
    }

    private int outer(int row) {
        return resolve(retimes.run(row), retimes.outer(row));
    }

    private EaseProfile profile(int row) {
        return runs.program(retimes.run(row)).profile(retimes.node(row));
    }
}
