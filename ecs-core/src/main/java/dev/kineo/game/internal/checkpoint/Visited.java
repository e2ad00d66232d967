package dev.kineo.game.internal.checkpoint;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Arrays;

/**
 * A set of objects by identity, for one walk after another. An {@code IdentityHashMap} took a fifth of a checkpoint's time,
 * since the collector must note every reference that is stored at random in a large array. Here the table holds numbers,
 * and the objects are appended to a list that is new for each walk.
 */
final class Visited {
    private static final int LEAST = 512;

    /**
     * Each entry has an object's hash in its upper half and its index plus one in the lower; 0 is free. At most half
     * are used.
     */
    private long[] table = new long[2 * LEAST];

    private Object[] objects = Scratch.NOTHING;
    private int size;

    /** Returns whether the object is new. */
    @CanIgnoreReturnValue
    boolean add(Object object) {
        if (size == objects.length) {
            grow();
        }
        int hash = System.identityHashCode(object);
        int mask = table.length - 1;
        int slot = hash & mask;
        for (long entry = table[slot]; entry != 0; entry = table[slot]) {
            if ((int) (entry >>> Integer.SIZE) == hash && objects[(int) entry - 1] == object) {
                return false;
            }
            slot = (slot + 1) & mask;
        }
        objects[size++] = object;
        table[slot] = (long) hash << Integer.SIZE | size;
        return true;
    }

    /** Empties the set, and keeps about its capacity. */
    void clear() {
        if (table.length > 2 * LEAST && size < table.length / 8) {
            table = new long[table.length / 2];
        } else {
            Arrays.fill(table, 0);
        }
        objects = Scratch.NOTHING;
        size = 0;
    }

    private void grow() {
        if (size > 0) {
            long[] full = table;
            table = new long[2 * full.length];
            for (long entry : full) {
                if (entry != 0) {
                    int slot = (int) (entry >>> Integer.SIZE) & (table.length - 1);
                    while (table[slot] != 0) {
                        slot = (slot + 1) & (table.length - 1);
                    }
                    table[slot] = entry;
                }
            }
        }
        objects = Arrays.copyOf(objects, table.length / 2);
    }
}
