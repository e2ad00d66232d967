package dev.kineo.action.internal.leaf;

import static dev.kineo.action.internal.leaf.LeafTable.LENGTH;
import static dev.kineo.action.internal.leaf.LeafTable.START;
import static dev.kineo.action.internal.leaf.LeafTable.STRIDE;

import dev.kineo.action.Action;
import dev.kineo.action.internal.run.RunTimes;
import dev.kineo.internal.util.Micros;
import java.util.stream.IntStream;

/**
 * Some rows of one lane, with what has been worked out for each. It is small enough to stay in the first-level cache
 * while it goes through several tight loops. None of those makes a call or reads more than four arrays, so each keeps
 * its numbers in registers.
 */
final class Block {
    private static final int SIZE = 192;

    /** Where each row begins in the table's array. */
    final int[] ats = new int[SIZE + Long.SIZE];

    final double[] progresses = new double[ats.length];
    final double[] eased = new double[ats.length];
    final double[] spare = new double[ats.length];
    int count;

    /** The timeline of the first row, which most share, and its time. */
    private int timeline;

    double now;

    /** The rows that are at one of their ends, and so are sampled one by one. */
    final int[] others = new int[ats.length];

    int otherCount;

    private final int[] everyRow =
            IntStream.range(0, Long.SIZE).map(row -> row * STRIDE).toArray();

    /**
     * Returns the index unchanged, but lets the compiler see that it is small, so that it puts no safepoints into a
     * loop.
     */
    static int bounded(int index) {
        return index & 511;
    }

    int row(int index) {
        return ats[index] / STRIDE;
    }

    /** Takes whole words of a set of rows from a row on, and returns the row at which to go on. */
    int gather(long[] words, int first) {
        int word = first / Long.SIZE;
        int listed = 0;
        for (long wanted = -1L << first; word < words.length && listed < SIZE; word++, wanted = -1) {
            int base = word * Long.SIZE * STRIDE;
            long bits = words[word] & wanted;
            if (bits == -1) {
                System.arraycopy(everyRow, 0, ats, listed, Long.SIZE);
                for (int end = listed + Long.SIZE; listed < end; listed++) ats[listed] += base;
            } else {
                for (; bits != 0; bits &= bits - 1) {
                    ats[listed++] = base + STRIDE * Long.numberOfTrailingZeros(bits);
                }
            }
        }
        count = listed;
        return word * Long.SIZE;
    }

    /** Takes rows from a part of a list, and returns how many. */
    int copy(int[] list, int from, int end) {
        count = Math.min(ats.length, end - from);
        System.arraycopy(list, from, ats, 0, count);
        return count;
    }

    /** Reads the time of the first row. There must be one. */
    void begin(LeafTable table, RunTimes times) {
        otherCount = 0;
        timeline = table.timeline(row(0));
        now = times.now(timeline);
    }

    /** Whether its rows and their entities both follow each other with no gaps, so that memory is read in order. */
    boolean isInOrder(double[] hot) {
        int last = ats[count - 1];
        return last - ats[0] == (count - 1) * STRIDE
                && LeafTable.entityOf(hot, last) - LeafTable.entityOf(hot, ats[0]) == count - 1;
    }

    /**
     * Works out the progress of each row, and sets aside those that are at an end.
     *
     * @param alike whether all are on one timeline, and none is endless
     */
    void measure(double[] hot, RunTimes times, boolean alike) {
        if (!alike || !measure(hot, ats, progresses, count, now)) {
            measureEach(hot, times);
        }
    }

    /** Returns false unless all are between their ends. */
    private static boolean measure(double[] hot, int[] ats, double[] progresses, int count, double now) {
        for (int i = 0; i < bounded(count); i++) {
            int at = ats[i];
            double length = hot[at + LENGTH];
            double time = now - hot[at + START];
            if (!(time > 0 && time < length)) {
                return false;
            }
            progresses[i] = time / length;
        }
        return true;
    }

    private void measureEach(double[] hot, RunTimes times) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            int at = ats[i];
            if (LeafTable.timelineOf(hot, at) != timeline) {
                timeline = LeafTable.timelineOf(hot, at);
                now = times.now(timeline);
            }
            double time = now - hot[at + START];
            double length = hot[at + LENGTH];
            if (time > 0 && time < length) {
                ats[kept] = at;
                progresses[kept++] = time / (length == Action.ENDLESS ? Micros.PER_SECOND : length);
            } else {
                others[otherCount++] = at / STRIDE;
            }
        }
        count = kept;
    }
}
