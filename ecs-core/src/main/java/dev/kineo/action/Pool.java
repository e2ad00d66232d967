package dev.kineo.action;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parts that have ended, for the next that start. The last one in is the first out, so it is still in the cache. */
final class Pool<T> {
    /** It keeps this many, and an eighth of those in use, whose count goes up and down with a large game's rhythm. */
    private static final int LEAST_CAPACITY = 4096;

    private final List<T> idle = new ArrayList<>();
    private int inUse;

    @Nullable
    T take() {
        inUse++;
        return idle.isEmpty() ? null : idle.remove(idle.size() - 1);
    }

    void give(T part) {
        // Parts from a snapshot were never taken. Kept, they would pile up, each holding on to an old scene.
        if (inUse == 0) {
            return;
        }
        inUse--;
        if (idle.size() < LEAST_CAPACITY + inUse / 8) {
            idle.add(part);
        }
    }
}
