package dev.kineo.editor.timeline;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.internal.util.Decimals;
import java.util.stream.DoubleStream;

/** Where the milliseconds of a run lie in the panel. Until the author zooms, it keeps the whole run in sight. */
final class TimeAxis {
    /** The width of the column of names. */
    static final int NAMES = 290;

    private static final int MARGIN = 14;
    private static final double SHORTEST = 1000;

    /** The room that is left after the run, as a share of it, to drag into. */
    private static final double SPARE = 0.15;

    private double from;
    private double millisPerPixel = 1;
    private boolean fitting = true;

    static String format(double millis) {
        return Decimals.plain(Math.rint(millis)) + " ms";
    }

    void layOut(double end, int width) {
        if (fitting) {
            from = 0;
            millisPerPixel =
                    Math.max(SHORTEST, end * (1 + SPARE)) / Math.max(1, width - UIScale.scale(NAMES + 2 * MARGIN));
        }
    }

    void fit() {
        fitting = true;
    }

    /** Zooms, while the time at a place stays there. */
    void zoom(double factor, int x) {
        double fixed = timeAt(x);
        millisPerPixel = Math.max(0.05, Math.min(1e4, millisPerPixel / factor));
        from = Math.max(0, from + fixed - timeAt(x));
        fitting = false;
    }

    void pan(double pixels) {
        from = Math.max(0, from + pixels * millisPerPixel);
        fitting = false;
    }

    double timeAt(double x) {
        return from + (x - UIScale.scale(NAMES + MARGIN)) * millisPerPixel;
    }

    /** What lies far outside the panel is brought nearer, since it has no end or is slow to draw. */
    double placeOf(double time) {
        return Math.max(
                -Short.MAX_VALUE,
                Math.min(Short.MAX_VALUE, UIScale.scale(NAMES + MARGIN) + (time - from) / millisPerPixel));
    }

    /** The least round number of milliseconds that is so many pixels wide. */
    double step(int pixels) {
        double least = Math.max(1, UIScale.scale(pixels) * millisPerPixel);
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return DoubleStream.of(1, 2, 5, 10)
                .map(digit -> digit * power)
                .filter(step -> step >= least)
                .findFirst()
                .orElse(least);
    }

    /** The times of the ruler's marks, which are in sight in a panel of a width. */
    double[] marks(int width) {
        double step = step(72);
        return DoubleStream.iterate(
                        Math.ceil(from / step) * step,
                        time -> placeOf(time) < Math.min(width, Short.MAX_VALUE),
                        time -> time + step)
                .toArray();
    }
}
