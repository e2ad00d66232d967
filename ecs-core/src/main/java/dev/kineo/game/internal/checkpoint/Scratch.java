package dev.kineo.game.internal.checkpoint;

import java.util.Collection;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What one game reuses from copy to copy, so that reading a collection or a map makes no garbage. */
final class Scratch {
    static final Object[] NOTHING = {};

    final FieldCursor cursor = new FieldCursor();

    private final BiConsumer<@Nullable Object, @Nullable Object> reader = this::read;
    private final BiConsumer<@Nullable Object, @Nullable Object> comparer = this::compare;
    private @Nullable Object[] elements = NOTHING;
    private @Nullable Object[] entries = NOTHING;
    private int at;
    private boolean same;

    /** A map's keys and values by turns. */
    @Nullable
    Object[] entriesOf(Map<?, ?> map) {
        if (map.isEmpty()) {
            return NOTHING;
        }
        @Nullable Object[] read = new Object[2 * map.size()];
        visit(map, read, reader);
        return read;
    }

    /** Whether a map of the right size holds these very keys and values, in this order. */
    boolean holds(Map<?, ?> map, @Nullable Object[] saved) {
        same = true;
        if (saved.length > 0) {
            visit(map, saved, comparer);
        }
        return same;
    }

    /** Whether a collection of the right size holds these very elements, in this order. */
    boolean holds(Collection<?> collection, @Nullable Object[] saved) {
        if (saved.length == 0) {
            return true;
        }
        elements = collection.toArray(elements);
        boolean all = true;
        for (int i = 0; i < saved.length; i++) {
            all &= elements[i] == saved[i];
            elements[i] = null;
        }
        return all;
    }

    private void visit(
            Map<?, ?> map, @Nullable Object[] saved, BiConsumer<@Nullable Object, @Nullable Object> visitor) {
        entries = saved;
        at = 0;
        map.forEach(visitor);
        entries = NOTHING;
    }

    private void read(@Nullable Object key, @Nullable Object value) {
        entries[at++] = key;
        entries[at++] = value;
    }

    private void compare(@Nullable Object key, @Nullable Object value) {
        same &= entries[at] == key && entries[at + 1] == value;
        at += 2;
    }
}
