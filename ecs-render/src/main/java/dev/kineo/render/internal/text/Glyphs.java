package dev.kineo.render.internal.text;

import java.util.Arrays;

/** A growing list of placed glyphs, in ems. */
final class Glyphs {
    int count;
    int[] ids = new int[16];

    /** Which of the text's faces each is from. */
    int[] faces = new int[16];

    /** The index in the text of the first character that each stands for. */
    int[] clusters = new int[16];

    double[] xs = new double[16];
    double[] ys = new double[16];

    /** How far each moves the pen. */
    double[] advances = new double[16];

    void add(int id, int face, int cluster, double x, double y, double advance) {
        if (count == ids.length) {
            ids = Arrays.copyOf(ids, 2 * count);
            faces = Arrays.copyOf(faces, 2 * count);
            clusters = Arrays.copyOf(clusters, 2 * count);
            xs = Arrays.copyOf(xs, 2 * count);
            ys = Arrays.copyOf(ys, 2 * count);
            advances = Arrays.copyOf(advances, 2 * count);
        }
        ids[count] = id;
        faces[count] = face;
        clusters[count] = cluster;
        xs[count] = x;
        ys[count] = y;
        advances[count++] = advance;
    }

    /** Moves the glyphs from an index on. */
    void shift(int from, double x, double y) {
        for (int i = from; i < count; i++) {
            xs[i] += x;
            ys[i] += y;
        }
    }
}
