package dev.kineo.scene.internal;

import dev.kineo.scene.Transform;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Sorts siblings of equal {@code z} by their {@code y}, rounded to a float. A radix sort keeps the document order of equals, and
 * takes the same time however far they have moved: in a crowd, one pixel is a hundred places.
 */
final class YSort {
    private static final int FEW = 200;
    private static final int DIGIT = 11;
    private static final int MASK = (1 << DIGIT) - 1;

    private final int[] counts = new int[3 << DIGIT];

    /** Each has the y in its high half, and the index among the siblings in its low one. */
    private long[] keys = {};

    private long[] spare = {};

    int[] sort(Siblings siblings, @Nullable Transform[] transforms) {
        int size = siblings.size;
        if (keys.length < size) {
            keys = new long[siblings.ids.length];
            spare = new long[keys.length];
        }
        if (siblings.byY.length < size) {
            siblings.byY = new int[siblings.ids.length];
        }
        for (int i = 0; i < size; i++) {
            Transform transform = transforms[siblings.ids[i]];
            int bits = Float.floatToRawIntBits(transform == null ? 0 : (float) transform.y + 0f);
            keys[i] = (long) (bits ^ (bits >> 31 & Integer.MAX_VALUE)) << 32 | i;
        }
        for (int from = 0, to; from < size; from = to) {
            to = siblings.zs[from] == siblings.zs[size - 1] ? size : from + 1;
            while (to < size && siblings.zs[to] == siblings.zs[from]) {
                to++;
            }
            long[] sorted = sort(from, to);
            for (int i = from; i < to; i++) {
                siblings.byY[i] = siblings.ids[(int) sorted[i]];
            }
        }
        return siblings.byY;
    }

    private long[] sort(int from, int to) {
        if (to - from <= FEW) {
            Arrays.sort(keys, from, to);
            return keys;
        }
        Arrays.fill(counts, 0);
        for (int i = from; i < to; i++) {
            for (int pass = 0; pass < 3; pass++) {
                counts[pass << DIGIT | digit(keys[i], pass)]++;
            }
        }
        scatter(keys, spare, from, to, 0);
        scatter(spare, keys, from, to, 1);
        scatter(keys, spare, from, to, 2);
        return spare;
    }

    private void scatter(long[] source, long[] target, int from, int to, int pass) {
        int next = from;
        for (int i = pass << DIGIT; i < (pass + 1) << DIGIT; i++) {
            int count = counts[i];
            counts[i] = next;
            next += count;
        }
        for (int i = from; i < to; i++) {
            target[counts[pass << DIGIT | digit(source[i], pass)]++] = source[i];
        }
    }

    private static int digit(long key, int pass) {
        return (int) ((key ^ Long.MIN_VALUE) >>> (32 + DIGIT * pass)) & MASK;
    }
}
