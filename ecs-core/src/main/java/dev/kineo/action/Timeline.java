package dev.kineo.action;

import org.jspecify.annotations.Nullable;

/**
 * The time that a part lives by, in microseconds. A run is one; {@code speed}, an eased group and {@code reverseTime}
 * each give their child another, defined by the one outside. Times are exact here, and rounded only on their way into
 * the agenda, so rounding never adds up.
 */
interface Timeline {
    /** What {@link #elapsedIn} gives when time has gone back to before a start. */
    double BEFORE = Double.NEGATIVE_INFINITY;

    /** Times nearer to each other than this differ only by floating-point noise. */
    double NOISE = 1e-4;

    Run run();

    double now();

    /** Makes the part arrive when this time is first reached. */
    void schedule(Part part, double time);

    /** The outermost warp that this timeline is in, or null if it runs at an even rate. */
    @Nullable
    Warp keeper();

    /** For a timeline that runs at an even rate: the clock's reading at this time. */
    double onClock(double time);

    /** Whether an easing that undershoots pushes a part that starts here below its start. */
    boolean opensAt(double time);

    /** Whether an easing that overshoots pushes a part that ends here beyond its end. */
    boolean closesAt(double time);

    /** Whether a leaf that has just ended at this time may have to show something else again. */
    boolean mayRevisit(double time);

    /** Whether a {@code reverseTime} has taken this instant, to fire it when it gets there. */
    boolean defers(Instant instant, Performer target, double time);

    /** How far into a stretch this timeline is: from 0 to its length, beyond where an easing pushes, or {@link #BEFORE}. */
    default double elapsedIn(double start, double length) {
        double elapsed = now() - start;
        if (elapsed < -NOISE) {
            return keeper() == null ? 0 : opensAt(start) ? elapsed : BEFORE;
        }
        if (elapsed > length - NOISE) {
            return elapsed > length + NOISE && closesAt(start + length) ? elapsed : length;
        }
        return Math.max(0, elapsed);
    }
}
