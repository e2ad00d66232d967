package dev.kineo.render.internal.text;

import dev.kineo.render.internal.Pixels;
import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/** A glyph's premultiplied pixels, and where they lie from its origin on the baseline, with y down. */
final class Raster {
    static final Raster BLANK = of(0, 0, 0, 0, false, (x, y) -> 0);

    /** How far the box that stands for a missing letter moves the pen, in ems. */
    static final double BOX_ADVANCE = 0.7;

    private static final double BOX_MARGIN = 0.1;
    private static final double BOX_STROKE = 0.06;

    /** How far from clear or solid a crisp glyph's pixels may be, of 255: a font's units seldom divide its pixels evenly. */
    private static final int CRISP_WITHIN = 32;

    final int left;
    final int top;
    final int width;
    final int height;
    private final boolean coloured;
    private final int[] argb;

    private Raster(int left, int top, int width, int height, boolean coloured, int[] argb) {
        this.left = left;
        this.top = top;
        this.width = width;
        this.height = height;
        this.coloured = coloured;
        this.argb = argb;
    }

    static Raster of(int left, int top, int width, int height, boolean coloured, IntBinaryOperator pixel) {
        int[] argb = new int[width * height];
        Arrays.setAll(argb, i -> pixel.applyAsInt(i % width, i / width));
        return new Raster(left, top, width, height, coloured, argb);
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
                false,
                (x, y) -> Math.min(Math.min(x, width - 1 - x), Math.min(y, height - 1 - y)) < stroke ? 0xffffffff : 0);
    }

    /** Whether it has colours of its own. If not, it is white. */
    boolean coloured() {
        return coloured;
    }

    /** Whether it fills whole pixels: each is all but clear or all but solid, and one is solid. */
    boolean isCrisp() {
        boolean solid = false;
        for (int pixel : argb) {
            int alpha = pixel >>> 24;
            if (alpha > CRISP_WITHIN && (alpha < 255 - CRISP_WITHIN || (coloured && alpha < 255))) {
                return false;
            }
            solid |= alpha > CRISP_WITHIN;
        }
        return solid;
    }

    /** A crisp glyph with each pixel quite clear or quite solid, moved right by whole pixels. */
    Raster sharpened(int shift) {
        return of(
                left + shift,
                top,
                width,
                height,
                coloured,
                (x, y) -> at(x, y) >>> 24 <= CRISP_WITHIN ? 0 : coloured ? at(x, y) : 0xffffffff);
    }

    /** Inside a clear border of one pixel, which gives turned text smooth edges. */
    Pixels bordered() {
        return new Pixels(
                of(0, 0, width + 2, height + 2, coloured, (x, y) -> at(x - 1, y - 1)).argb, width + 2, height + 2);
    }

    /** Each new pixel is the mean of what it covers. Colours are enlarged smoothly, and plain letters keep their hard edges. */
    Raster scaled(double factor) {
        int newLeft = (int) Math.floor(left * factor);
        int newTop = (int) Math.floor(top * factor);
        double reach = Math.max(1 / factor, coloured ? 1 : 0) / 2;
        return of(
                newLeft,
                newTop,
                (int) Math.ceil((left + width) * factor) - newLeft,
                (int) Math.ceil((top + height) * factor) - newTop,
                coloured,
                (x, y) -> mean((newLeft + x + 0.5) / factor - left, (newTop + y + 0.5) / factor - top, reach));
    }

    /** Of the square that reaches so far from a point. */
    private int mean(double middleX, double middleY, double reach) {
        int mean = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            double sum = 0;
            for (int y = (int) Math.floor(middleY - reach); y < middleY + reach; y++) {
                for (int x = (int) Math.floor(middleX - reach); x < middleX + reach; x++) {
                    sum += (at(x, y) >> shift & 0xff) * overlap(x, middleX, reach) * overlap(y, middleY, reach);
                }
            }
            mean |= (int) Math.round(sum / (4 * reach * reach)) << shift;
        }
        return mean;
    }

    private static double overlap(int pixel, double middle, double reach) {
        return Math.min(pixel + 1, middle + reach) - Math.max(pixel, middle - reach);
    }

    private int at(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : argb[y * width + x];
    }
}
