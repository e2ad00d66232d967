package dev.kineo.time.internal;

import java.util.Arrays;

/** A binary min-heap of primitive keys. */
final class LongHeap {
    private long[] keys = new long[64];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    long least() {
        return keys[0];
    }

    void add(long key) {
        if (size == keys.length) {
            keys = Arrays.copyOf(keys, size * 2);
        }
        rise(size++, key);
    }

    /** Moves the hole down to a leaf before placing the last key, which takes no unpredictable branch. */
    void removeLeast() {
        long last = keys[--size];
        int hole = 0;
        for (int child = 1; child < size; child = 2 * hole + 1) {
            child += (int) ((keys[child + 1] - keys[child]) >>> 63);
            keys[hole] = keys[child];
            hole = child;
        }
        rise(hole, last);
    }

    private void rise(int from, long key) {
        int hole = from;
        while (hole > 0 && keys[(hole - 1) / 2] > key) {
            keys[hole] = keys[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        keys[hole] = key;
    }
}
