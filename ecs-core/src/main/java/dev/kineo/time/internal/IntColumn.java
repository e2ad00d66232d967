package dev.kineo.time.internal;

import java.util.Arrays;

/** An int for each index, such as an entity's id, with no bound. One that has never been set has a default. */
public final class IntColumn {
    private final int absent;
    private int[] values = {};

    public IntColumn(int absent) {
        this.absent = absent;
    }

    /** A negative index has the default too. */
    public int get(int index) {
        int[] all = values;
        return index >= 0 && index < all.length ? all[index] : absent;
    }

    public void set(int index, int value) {
        if (index >= values.length) {
            int before = values.length;
            values = Arrays.copyOf(values, Rows.roomFor(index));
            Arrays.fill(values, before, values.length, absent);
        }
        values[index] = value;
    }
}
