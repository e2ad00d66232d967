package dev.kineo.action.internal.leaf;

import dev.kineo.time.internal.IntColumn;
import dev.kineo.time.internal.Rows;
import java.util.Arrays;

/** Blocks of doubles in one array, for the leaves whose numbers do not fit their row. A freed block is used again first. */
final class NumberPool {
    /** Each block is preceded by its size. A free one holds the index of the next of that size, or 0. */
    double[] numbers = {};

    private final IntColumn freeBySize = new IntColumn(0);
    private int used;

    /** The index of a block of one number or more. The array may be another afterwards. */
    int take(int size) {
        int at = freeBySize.get(size);
        if (at != 0) {
            freeBySize.set(size, (int) numbers[at]);
            return at;
        }
        at = used + 1;
        used = at + size;
        if (used > numbers.length) {
            numbers = Arrays.copyOf(numbers, Rows.roomFor(used));
        }
        numbers[at - 1] = size;
        return at;
    }

    void give(int at) {
        numbers[at] = freeBySize.get(sizeOf(at));
        freeBySize.set(sizeOf(at), at);
    }

    int sizeOf(int at) {
        return (int) numbers[at - 1];
    }
}
