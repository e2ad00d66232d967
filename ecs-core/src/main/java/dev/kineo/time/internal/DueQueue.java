package dev.kineo.time.internal;

import java.util.Arrays;

/**
 * The appointments of one millisecond, by key. Most are known as that begins, and mostly in order among equal times, so
 * a counting sort by time leaves a sorted run. The rest, and those that come late, go into a heap.
 */
final class DueQueue {
    /** A key begins with the microsecond within the millisecond. */
    static final int TIME_SHIFT = 53;

    private static final int FEW = 24;

    private final int[] counts = new int[1 << (Long.SIZE - 1 - TIME_SHIFT)];
    private Entries run = new Entries();
    private Entries spare = new Entries();
    private final Entries heap = new Entries();
    private int next;

    /** Adds to an empty queue, in any order. {@link #sort} must follow. */
    void load(long key, int value) {
        run.append(key, value);
    }

    void sort() {
        if (run.size <= FEW) {
            sortByInsertion();
        } else if (!isSorted()) {
            sortByTime();
            moveStragglersToHeap();
        }
    }

    void add(long key, int value) {
        heap.append(key, value);
        rise(heap.size - 1, key, value);
    }

    boolean isEmpty() {
        return next == run.size && heap.size == 0;
    }

    long leastKey() {
        return isHeapFirst() ? heap.keys[0] : run.keys[next];
    }

    /** Removes the entry with the least key, and returns its value. */
    int remove() {
        if (!isHeapFirst()) {
            return run.values[next++];
        }
        int least = heap.values[0];
        int last = --heap.size;
        int hole = 0;
        for (int child = 1; child < last; child = 2 * hole + 1) {
            child += heap.keys[child + 1] < heap.keys[child] ? 1 : 0;
            heap.move(child, hole);
            hole = child;
        }
        rise(hole, heap.keys[last], heap.values[last]);
        return least;
    }

    void clear() {
        run.size = 0;
        heap.size = 0;
        next = 0;
    }

    private boolean isHeapFirst() {
        return heap.size > 0 && (next == run.size || heap.keys[0] < run.keys[next]);
    }

    private void rise(int from, long key, int value) {
        int hole = from;
        while (hole > 0 && heap.keys[(hole - 1) / 2] > key) {
            heap.move((hole - 1) / 2, hole);
            hole = (hole - 1) / 2;
        }
        heap.put(hole, key, value);
    }

    private boolean isSorted() {
        for (int i = 1; i < run.size; i++) {
            if (run.keys[i - 1] > run.keys[i]) {
                return false;
            }
        }
        return true;
    }

    private void sortByInsertion() {
        for (int i = 1; i < run.size; i++) {
            long key = run.keys[i];
            int value = run.values[i];
            int hole = i;
            for (; hole > 0 && run.keys[hole - 1] > key; hole--) {
                run.move(hole - 1, hole);
            }
            run.put(hole, key, value);
        }
    }

    private void sortByTime() {
        Entries from = run;
        Entries to = spare;
        to.resize(from.size);
        Arrays.fill(counts, 0);
        for (int i = 0; i < from.size; i++) {
            counts[(int) (from.keys[i] >> TIME_SHIFT)]++;
        }
        for (int time = 0, first = 0; time < counts.length; time++) {
            int count = counts[time];
            counts[time] = first;
            first += count;
        }
        for (int i = 0; i < from.size; i++) {
            to.put(counts[(int) (from.keys[i] >> TIME_SHIFT)]++, from.keys[i], from.values[i]);
        }
        run = to;
        spare = from;
    }

    private void moveStragglersToHeap() {
        int kept = 1;
        for (int i = 1; i < run.size; i++) {
            if (run.keys[i] >= run.keys[kept - 1]) {
                run.move(i, kept++);
            } else {
                add(run.keys[i], run.values[i]);
            }
        }
        run.size = kept;
    }

    private static final class Entries {
        long[] keys = new long[32];
        int[] values = new int[32];
        int size;

        void append(long key, int value) {
            resize(size + 1);
            put(size - 1, key, value);
        }

        void resize(int entries) {
            if (entries > keys.length) {
                keys = Arrays.copyOf(keys, Rows.roomFor(entries));
                values = Arrays.copyOf(values, keys.length);
            }
            size = entries;
        }

        void put(int index, long key, int value) {
            keys[index] = key;
            values[index] = value;
        }

        void move(int from, int to) {
            put(to, keys[from], values[from]);
        }
    }
}
