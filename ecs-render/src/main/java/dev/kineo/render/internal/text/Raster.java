package dev.kineo.render.internal.text;

import dev.kineo.render.internal.Pixels;
import java.util.function.IntBinaryOperator;
import org.jspecify.annotations.Nullable;

/** A glyph's pixels, or null if it has none, and where they lie from its origin on the baseline, with y down. */
record Raster(@Nullable Pixels pixels, int left, int top, int width, int height) {
    static final Raster BLANK = new Raster(null, 0, 0, 0, 0);

    /** How far the box that stands for a missing letter moves the pen, in ems. */
    static final double BOX_ADVANCE = 0.7;

    private static final double BOX_MARGIN = 0.1;
    private static final double BOX_STROKE = 0.06;

    /** White, as opaque as a coverage from 0 to 255 says, inside a clear border that gives turned text smooth edges. */
    static Raster of(int left, int top, int width, int height, IntBinaryOperator coverage) {
        int[] argb = new int[(width + 2) * (height + 2)];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                argb[(y + 1) * (width + 2) + x + 1] = coverage.applyAsInt(x, y) * 0x01010101;
            }
        }
        return new Raster(new Pixels(argb, width + 2, height + 2), left - 1, top - 1, width + 2, height + 2);
    }

    /** Fonts have a glyph for this, but in many it is blank, and a missing letter would pass unseen. */
    static Raster box(double pixelsPerEm, double capHeight) {
        int width = (int) Math.ceil((BOX_ADVANCE - 2 * BOX_MARGIN) * pixelsPerEm);
        int height = (int) Math.ceil(capHeight * pixelsPerEm);
        long stroke = Math.max(1, Math.round(BOX_STROKE * pixelsPerEm));
        return of(
                (int) (BOX_MARGIN * pixelsPerEm),
                -height,
                width,
                height,
                (x, y) -> Math.min(Math.min(x, width - 1 - x), Math.min(y, height - 1 - y)) < stroke ? 255 : 0);
    }
}
