package dev.kineo.action.internal.leaf;

import dev.kineo.time.internal.Rows;

/**
 * The rows of one lane, as a set of bits. Reading those takes a good part of the time of sampling, so a set that has
 * stopped changing is also kept as a list, unless that would be long.
 */
final class LaneRows {
    private static final int SETTLING_STEPS = 8;
    private static final int LONGEST_LIST = 16_384;

    private final Bits bits = new Bits();

    /** Where each row begins in the table's array. It holds only while the set has been the same for long enough. */
    private int[] list = {};

    private int sameFor;

    /** The timeline of the row that came first, and how many rows are on another. */
    private int timeline;

    private int strangers;

    int count() {
        return bits.count;
    }

    /** The least row from one on, or -1. */
    int next(int from) {
        return bits.next(from);
    }

    /** Whether its rows are known to be all on one timeline. */
    boolean sharesTime() {
        return strangers == 0;
    }

    void add(int row, int itsTimeline) {
        timeline = bits.count == 0 ? itsTimeline : timeline;
        strangers += itsTimeline == timeline ? 0 : 1;
        bits.add(row);
        sameFor = 0;
    }

    /** The timeline must be the one that it was added with. */
    void remove(int row, int itsTimeline) {
        strangers -= itsTimeline == timeline ? 0 : 1;
        bits.remove(row);
        sameFor = 0;
    }

    /** Call it once a step, before the lane is sampled. */
    void age() {
        if (sameFor < SETTLING_STEPS && bits.count <= LONGEST_LIST && ++sameFor == SETTLING_STEPS) {
            list = list.length < bits.count ? new int[Rows.roomFor(bits.count)] : list;
            for (int i = 0, row = bits.next(0); row >= 0; row = bits.next(row + 1)) {
                list[i++] = row * LeafTable.STRIDE;
            }
        }
    }

    /** Fills a block, given how many rows have been taken and the next. Returns the row after the block, or -1. */
    int fill(Block block, int taken, int row) {
        if (sameFor < SETTLING_STEPS) {
            return bits.next(block.gather(bits.words, row));
        }
        int end = taken + block.copy(list, taken, bits.count);
        return end < bits.count ? list[end] / LeafTable.STRIDE : -1;
    }
}
