package dev.kineo.game.internal.checkpoint;

import java.lang.reflect.Array;
import java.util.Arrays;

/**
 * A copy of an array of primitives. The tables of a game have room to spare and the agenda is mostly empty slots, so a
 * long stretch of one number is kept as its first element.
 *
 * @param array the original
 * @param saved the elements that are kept
 * @param gaps the start and the end of each stretch that only repeats the element before it
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record NumbersCopy(Object array, Object saved, int[] gaps) implements Copy {
    private static final int[] NO_GAPS = {};
    private static final int SHORTEST_GAP = 32;

    /** A large array is looked at in about so many places. */
    private static final int PROBES = 256;

    static NumbersCopy of(Object array) {
        int length = Array.getLength(array);
        int[] gaps = length > SHORTEST_GAP ? gapsIn(array, length) : NO_GAPS;
        int kept = length;
        for (int i = 0; i < gaps.length; i += 2) {
            kept -= gaps[i + 1] - gaps[i];
        }
        Object saved = Array.newInstance(array.getClass().getComponentType(), kept);
        int from = 0;
        int at = 0;
        for (int i = 0; i < gaps.length; i += 2) {
            System.arraycopy(array, from, saved, at, gaps[i] - from);
            at += gaps[i] - from;
            from = gaps[i + 1];
        }
        System.arraycopy(array, from, saved, at, length - from);
        return new NumbersCopy(array, saved, gaps);
    }

    @Override
    public void writeBack(Scratch scratch) {
        int from = 0;
        int at = 0;
        for (int i = 0; i < gaps.length; i += 2) {
            System.arraycopy(saved, at, array, from, gaps[i] - from);
            at += gaps[i] - from;
            from = gaps[i + 1];
            repeat(gaps[i], from);
        }
        System.arraycopy(saved, at, array, from, Array.getLength(saved) - at);
    }

    @Override
    public long bytes() {
        int width = array instanceof long[] || array instanceof double[]
                ? Long.BYTES
                : array instanceof byte[] ? 1 : Integer.BYTES;
        return 2L * OVERHEAD + (long) width * Array.getLength(saved) + (long) Integer.BYTES * gaps.length;
    }

    @Override
    public Copy again(Scratch scratch) {
        return of(array);
    }

    private static int[] gapsIn(Object array, int length) {
        int stride = Math.max(SHORTEST_GAP, length / PROBES);
        int[] gaps = NO_GAPS;
        int count = 0;
        for (int at = 0; at < length - SHORTEST_GAP; ) {
            int repeats = repeatsAfter(array, at, length);
            if (repeats < SHORTEST_GAP) {
                at += repeats > 0 && stride == SHORTEST_GAP ? repeats + 1 : stride;
            } else {
                gaps = count < gaps.length ? gaps : Arrays.copyOf(gaps, 2 * count + 2);
                gaps[count++] = at + 1;
                at += repeats + 1;
                gaps[count++] = at;
            }
        }
        return count == gaps.length ? gaps : Arrays.copyOf(gaps, count);
    }

    /** How often an element is repeated right after itself. Only the types of Kineo's tables are looked into. */
    private static int repeatsAfter(Object array, int at, int length) {
        int same = 0;
        if (array instanceof int[] ints) {
            same = Arrays.mismatch(ints, at, length - 1, ints, at + 1, length);
        } else if (array instanceof long[] longs) {
            same = Arrays.mismatch(longs, at, length - 1, longs, at + 1, length);
        } else if (array instanceof double[] doubles && !Double.isNaN(doubles[at])) {
            same = Arrays.mismatch(doubles, at, length - 1, doubles, at + 1, length);
        }
        return same < 0 ? length - 1 - at : same;
    }

    private void repeat(int from, int to) {
        if (array instanceof int[] ints) {
            Arrays.fill(ints, from, to, ints[from - 1]);
        } else if (array instanceof long[] longs) {
            Arrays.fill(longs, from, to, longs[from - 1]);
        } else if (array instanceof double[] doubles) {
            Arrays.fill(doubles, from, to, doubles[from - 1]);
        }
    }
}
