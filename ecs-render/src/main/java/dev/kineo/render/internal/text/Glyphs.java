package dev.kineo.render.internal.text;

import java.util.Arrays;

/** A growing list of glyphs and their origins, in ems. */
final class Glyphs {
    int count;
    int[] ids = new int[16];
    double[] xs = new double[16];
    double[] ys = new double[16];

    void add(int id, double x, double y) {
        if (count == ids.length) {
            ids = Arrays.copyOf(ids, 2 * count);
            xs = Arrays.copyOf(xs, 2 * count);
            ys = Arrays.copyOf(ys, 2 * count);
        }
        ids[count] = id;
        xs[count] = x;
        ys[count++] = y;
    }

    /** Moves the glyphs from an index on. */
    void shift(int from, double x, double y) {
        for (int i = from; i < count; i++) {
            xs[i] += x;
            ys[i] += y;
        }
    }
}
