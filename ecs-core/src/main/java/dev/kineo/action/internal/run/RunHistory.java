package dev.kineo.action.internal.run;

import org.jspecify.annotations.Nullable;

/**
 * The counter of runs, and which of its numbers belong to the play that led to the present. The counter never goes back.
 * So after a checkpoint is restored, the numbers that were drawn since that checkpoint stand for what has not happened,
 * until a later checkpoint is restored and they have happened again.
 */
public final class RunHistory {
    private long next;

    /** The checkpoint that was restored last, and the counter's reading just after that. */
    private @Nullable Mark base;

    private long since;

    /** The counter's reading just after the last checkpoint was taken; 0 if none has been. */
    private long lastMarked;

    RunHistory() {}

    /** Notes a checkpoint. It uses a number up, so that all that came before it has a lower one. */
    public Mark mark() {
        lastMarked = ++next;
        return new Mark(base, since, next);
    }

    /** Goes on from a checkpoint. */
    public void returnTo(Mark mark) {
        base = mark;
        since = ++next;
    }

    /** Whether the present state of the game descends from this checkpoint. */
    public boolean follows(Mark mark) {
        return happened(mark.to - 1);
    }

    long draw() {
        return next++;
    }

    long next() {
        return next;
    }

    boolean hasMarks() {
        return lastMarked > 0;
    }

    /** Whether the counter had this reading in the play that led to the present. */
    boolean happened(long reading) {
        return reading >= since || (base != null && base.covers(reading));
    }

    /** Whether a reading was undone with no checkpoint taken after it, so that no restore can bring it back. */
    boolean isLost(long reading) {
        return reading >= lastMarked && reading < since;
    }

    /** The readings that led to a checkpoint: a range since the last restore, after those of the restored checkpoint. */
    public static final class Mark {
        private final @Nullable Mark parent;

        /** A further ancestor, chosen as in a skew-binary list, so that a search takes logarithmic time. */
        private final Mark jump;

        private final int depth;
        private final long from;
        private final long to;

        private Mark(@Nullable Mark parent, long from, long to) {
            this.parent = parent;
            this.from = from;
            this.to = to;
            depth = parent == null ? 0 : parent.depth + 1;
            if (parent == null) {
                jump = this;
            } else {
                boolean even = parent.depth - parent.jump.depth == parent.jump.depth - parent.jump.jump.depth;
                jump = even ? parent.jump.jump : parent;
            }
        }

        private boolean covers(long reading) {
            Mark mark = this;
            while (mark.from > reading && mark.parent != null) {
                mark = mark.jump.from > reading ? mark.jump : mark.parent;
            }
            return reading < mark.to;
        }
    }
}
