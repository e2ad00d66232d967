package dev.kineo.action.internal;

import dev.kineo.scene.Picture;
import java.util.Arrays;

/** When each frame of a picture's row begins, if they are played by their own times. */
final class FrameTimes {
    /** For frames that have no time of their own. */
    static final double DEFAULT_FPS = 15;

    private static final double MICROSECONDS = 1e6;

    /** Keeps a frame that is due exactly now from being lost to rounding. */
    private static final double NUDGE = 1e-3;

    /** In microseconds, in which the artists' times add up exactly. The last is the end of the row. */
    private final double[] starts;

    FrameTimes(Picture picture) {
        starts = new double[picture.columns() + 1];
        for (int column = 0; column < picture.columns(); column++) {
            double seconds = picture.spriteFrame(column, 0).seconds();
            starts[column + 1] = starts[column]
                    + (seconds > 0 ? Math.max(1, Math.rint(seconds * MICROSECONDS)) : MICROSECONDS / DEFAULT_FPS);
        }
    }

    /** How long the frames between two columns take, both included. */
    double seconds(double first, double last) {
        return (starts[clamp(Math.max(first, last)) + 1] - starts[clamp(Math.min(first, last))]) / MICROSECONDS;
    }

    /** The column that shows so long after the first began. */
    int columnAt(double seconds, double first, double last, boolean loops) {
        int low = clamp(Math.min(first, last));
        int high = clamp(Math.max(first, last));
        double elapsed = seconds * MICROSECONDS + NUDGE;
        elapsed = loops ? elapsed % (starts[high + 1] - starts[low]) : elapsed;
        int found = Arrays.binarySearch(
                starts, low, high + 1, last < first ? starts[high + 1] - elapsed : starts[low] + elapsed);
        return Math.max(low, found < 0 ? -found - 2 : found);
    }

    /** A save may name a column that an edit has taken away. */
    private int clamp(double column) {
        return Math.max(0, Math.min(starts.length - 2, (int) column));
    }
}
