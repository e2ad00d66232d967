package dev.kineo.time.internal;

import dev.kineo.internal.util.Micros;
import org.jspecify.annotations.Nullable;

/**
 * Turns the seconds of a frame into whole microseconds of scene time, rounding their running total and never a single
 * step. It keeps what the frame still owes, so a change of the time scale applies to just the rest of it.
 */
public final class Clock {
    /** Frames that add up to a slice but for rounding count as one. */
    private static final double SLICE_SLACK = 0.1;

    /** Half a microsecond rounds up, whatever noise the sum of the frames has gathered. */
    private static final double ROUNDING_SLACK = 1e-5;

    private double scale = 1;

    /** The microseconds of scene time that have been given and have not passed. */
    private double owed;

    /** In a pause: the real microseconds that are left of the frame, in case the same instant ends the pause. */
    private double unscaled;

    /** The fixed step in microseconds, or 0; and how much of the present one has yet to pass. */
    private double slice;

    private double sliceLeft;
    private boolean inFrame;
    private boolean sliced;
    private boolean inSlice;

    public double scale() {
        return scale;
    }

    /** Sets the fixed step; 0 is none. */
    public void fix(double seconds) {
        slice = seconds * Micros.PER_SECOND;
        sliceLeft = slice;
    }

    public boolean isFixed() {
        return slice > 0;
    }

    /** Begins a frame of so many real seconds. It takes one run of the world or, in slices, any number. */
    public void beginFrame(double seconds, boolean inSlices) {
        double micros = seconds * Micros.PER_SECOND;
        if (owed + micros * scale > Agenda.HORIZON) {
            throw new IllegalArgumentException(
                    "a step of " + seconds * scale + " seconds is beyond the end of the clock");
        }
        owed += micros * scale;
        unscaled = scale == 0 ? micros : 0;
        sliced = inSlices;
        inFrame = true;
    }

    public void endFrame() {
        inFrame = false;
    }

    /** The share of a fixed step that has yet to be given before the next one runs, from 0 to 1. */
    public double untilNextSlice() {
        return isFixed() ? Math.max(0, Math.min(1, (sliceLeft - owed) / slice)) : 0;
    }

    /** Whether a run of the world would move the clock. */
    public boolean owesTime() {
        return scale > 0 && (sliced ? owed > sliceLeft - SLICE_SLACK : whole(owed) > 0);
    }

    /** False while further fixed slices of the same frame are to follow, so that only the last is drawn. */
    public boolean endsFrame() {
        return !(sliced && owesTime());
    }

    /** How far it is between two microseconds and two fixed steps; null in the middle of a frame. */
    public @Nullable Remainder remainder() {
        return inFrame ? null : new Remainder(owed, sliceLeft);
    }

    /** Restores a remainder, if it is between frames too and has such a fixed step. */
    public void restore(Remainder remainder) {
        if (!inFrame && Math.abs(remainder.slice - slice) <= 1 && remainder.owed >= -1 && remainder.owed <= slice + 1) {
            owed = remainder.owed;
            sliceLeft = remainder.slice;
        }
    }

    boolean isInFrame() {
        return inFrame;
    }

    boolean isSliced() {
        return sliced;
    }

    /** All that has passed must have been told to {@link #pass} first. */
    void scale(double next) {
        if (inFrame && next != scale) {
            double real = scale == 0 ? unscaled : owed / scale;
            owed = Math.min(Agenda.HORIZON, (scale == 0 ? owed : 0) + real * next);
            unscaled = next == 0 ? real : 0;
        }
        scale = next;
    }

    /** How far the present run of the world moves the clock on. Only a pause breaks off a slice that has begun. */
    long ahead() {
        inSlice |= sliced && owesTime();
        return scale == 0 || (sliced && !inSlice) ? 0 : whole(sliced ? sliceLeft : owed);
    }

    void pass(long micros) {
        owed -= (double) micros;
        sliceLeft -= sliced ? (double) micros : 0;
    }

    /** Notes that this run of the world has moved the clock as far as it will. Returns false if a slice is unfinished. */
    boolean arrive(boolean endsFrame) {
        unscaled = endsFrame ? 0 : unscaled;
        boolean whole = !sliced || (inSlice && whole(sliceLeft) == 0);
        sliceLeft += sliced && whole ? slice : 0;
        inSlice = false;
        return whole;
    }

    /** The present run of the world as Artemis's delta, which for a fixed step is the same every time. */
    float delta(long micros) {
        return (float) Micros.toSeconds(sliced && micros > 0 ? slice : (double) micros);
    }

    private static long whole(double micros) {
        return Math.max(0, Math.round(micros + ROUNDING_SLACK));
    }

    /** The microseconds that have been given and have not passed, and those that the next fixed step takes. */
    public record Remainder(double owed, double slice) {}
}
