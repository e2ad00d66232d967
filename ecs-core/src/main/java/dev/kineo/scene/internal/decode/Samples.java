package dev.kineo.scene.internal.decode;

import java.awt.image.Raster;

/** Turns the samples that a file stores into {@code 0xaarrggbb}. */
final class Samples {
    private Samples() {}

    static int[] map(Raster raster, Colouring colouring) {
        int width = raster.getWidth();
        int bands = raster.getNumBands();
        int[] pixels = new int[width * raster.getHeight()];
        int[] row = new int[width * bands];
        for (int y = 0; y < raster.getHeight(); y++) {
            raster.getPixels(0, y, width, 1, row);
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] = colouring.of(row, x * bands);
            }
        }
        return pixels;
    }

    /** The greatest sample of so many bits. */
    static int full(int depth) {
        return (int) ((1L << depth) - 1);
    }

    static int argb(int depth, int alpha, int red, int green, int blue) {
        return toByte(depth, alpha) << 24 | toByte(depth, red) << 16 | toByte(depth, green) << 8 | toByte(depth, blue);
    }

    private static int toByte(int depth, int sample) {
        return depth == Byte.SIZE ? sample : (int) Math.round(sample * 255.0 / full(depth));
    }

    interface Colouring {
        /** The colour of the pixel whose samples begin at an index of its row. */
        int of(int[] row, int at);
    }
}
