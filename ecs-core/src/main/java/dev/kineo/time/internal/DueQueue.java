package dev.kineo.time.internal;

import java.util.Arrays;
import java.util.function.IntToLongFunction;

/**
 * The appointments of one slice of time, by key. Most are known as that begins, and mostly in order among equal times,
 * so a counting sort into about one bucket each leaves every entry near its place, and an insertion sort does the rest.
 * What is far from its place, and what comes late, goes into a heap.
 */
final class DueQueue {
    /** A key begins with the microsecond within the slice. */
    static final int TIME_SHIFT = 51;

    /** How far the insertion sort moves an entry. */
    private static final int REACH = 12;

    private final transient int[] counts = new int[1 << (Long.SIZE - 1 - TIME_SHIFT)];
    private Entries run = new Entries();
    private Entries spare = new Entries();
    private final Entries heap = new Entries();
    private int next;

    /** How much of the run {@link #preview} has given. */
    private int previewed;

    /** Adds to an empty queue, in any order, with only the time in its key. {@link #sort} must follow. */
    void load(long key, int value) {
        run.append(key, value);
    }

    /** Takes what gives the rest of a value's key. */
    void sort(IntToLongFunction rest) {
        long[] keys = run.keys;
        int[] values = run.values;
        for (int i = 0, size = run.size; i < size; i++) {
            keys[i] |= rest.applyAsLong(values[i]);
        }
        if (run.size > REACH && !isSorted()) {
            sortIntoBuckets();
        }
        sortByInsertion();
    }

    /** Once those that it gave last have been removed, gives the next few values. Returns how many. */
    int preview(int[] values) {
        if (next < previewed) {
            return 0;
        }
        int count = Math.min(values.length, run.size - next);
        System.arraycopy(run.values, next, values, 0, count);
        previewed = next + count;
        return count;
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
        previewed = 0;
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
        long[] keys = run.keys;
        int[] values = run.values;
        int kept = 0;
        for (int i = 0, size = run.size; i < size; i++) {
            long key = keys[i];
            int value = values[i];
            if (kept > REACH && keys[kept - REACH - 1] > key) {
                add(key, value);
                continue;
            }
            int hole = kept++;
            for (; hole > 0 && keys[hole - 1] > key; hole--) {
                keys[hole] = keys[hole - 1];
                values[hole] = values[hole - 1];
            }
            keys[hole] = key;
            values[hole] = value;
        }
        run.size = kept;
    }

    private void sortIntoBuckets() {
        Entries from = run;
        Entries to = spare;
        int buckets = Math.min(counts.length, 2 * Integer.highestOneBit(from.size));
        int shift = Long.SIZE - 1 - Integer.numberOfTrailingZeros(buckets);
        to.resize(from.size);
        Arrays.fill(counts, 0, buckets, 0);
        for (int i = 0; i < from.size; i++) {
            counts[(int) (from.keys[i] >> shift)]++;
        }
        for (int bucket = 0, first = 0; bucket < buckets; bucket++) {
            int count = counts[bucket];
            counts[bucket] = first;
            first += count;
        }
        for (int i = 0; i < from.size; i++) {
            to.put(counts[(int) (from.keys[i] >> shift)]++, from.keys[i], from.values[i]);
        }
        run = to;
        spare = from;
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
