package dev.kineo.action;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parts that have ended, for the next that start. The last one in is the first out, so it is still in the cache. */
final class Pool<T> {
    private static final int CAPACITY = 4096;

    private final List<T> idle = new ArrayList<>();

    @Nullable
    T take() {
        return idle.isEmpty() ? null : idle.remove(idle.size() - 1);
    }

    void give(T part) {
        if (idle.size() < CAPACITY) {
            idle.add(part);
        }
    }
}
