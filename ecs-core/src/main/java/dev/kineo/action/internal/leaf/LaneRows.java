package dev.kineo.action.internal.leaf;

/**
 * The rows of one lane, as a set of bits. Reading a set that has few rows in many words takes longer than sampling them,
 * so such a set is also kept as a list once it has stopped changing.
 */
final class LaneRows {
    private static final int SETTLING_STEPS = 8;
    private static final int SPARSE = 8;

    private final Bits bits = new Bits();

    /** Where each row begins in the table's array. It holds only while the set has been the same for long enough. */
    private int[] list = {};

    private int sameFor;

    int count() {
        return bits.count;
    }

    /** The least row from one on, or -1. */
    int next(int from) {
        return bits.next(from);
    }

    void add(int row) {
        bits.add(row);
        sameFor = 0;
    }

    void remove(int row) {
        bits.remove(row);
        sameFor = 0;
    }

    /** Call it once a step, before the lane is sampled. */
    void age() {
        if (sameFor < SETTLING_STEPS && bits.count < SPARSE * bits.words.length && ++sameFor == SETTLING_STEPS) {
            list = list.length < bits.count ? new int[bits.count] : list;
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
