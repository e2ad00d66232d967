package dev.kineo.solve.internal.search;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map whose keys are what some cells of a position hold. It is for one thread. */
final class CellMap<V> {
    final int[] cells;

    private final Map<Key, V> entries = new HashMap<>();
    private final Key probe;

    CellMap(BitSet cells) {
        this.cells = cells.stream().toArray();
        probe = new Key(new int[this.cells.length]);
    }

    int size() {
        return entries.size();
    }

    @Nullable
    V get(int[] position) {
        project(position, probe.values);
        return entries.get(probe);
    }

    /** Returns whether the key is new. */
    @CanIgnoreReturnValue
    boolean put(int[] position, V value) {
        return entries.put(new Key(project(position)), value) == null;
    }

    int[] project(int[] position) {
        return project(position, new int[cells.length]);
    }

    @CanIgnoreReturnValue
    private int[] project(int[] position, int[] dest) {
        for (int i = 0; i < cells.length; i++) {
            dest[i] = position[cells[i]];
        }
        return dest;
    }

    private static final class Key {
        final int[] values;

        Key(int[] values) {
            this.values = values;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key that && Arrays.equals(values, that.values);
        }

        @Override
        public int hashCode() {
            int hash = 0;
            for (int value : values) {
                hash = (hash + value) * 0x9e3779b9;
            }
            return hash;
        }
    }
}
