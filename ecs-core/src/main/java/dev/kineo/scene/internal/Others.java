package dev.kineo.scene.internal;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** For each object, the other object of the last event that brought one, which its sections call {@code other}. */
public final class Others implements Lifecycle {
    private final Map<Node, Other> byListener = new HashMap<>();

    public @Nullable Other of(Node listener) {
        return byListener.get(listener);
    }

    /** Null forgets it. */
    public void set(Node listener, @Nullable Other other) {
        if (other == null) {
            byListener.remove(listener);
        } else if (listener.isAlive()) {
            byListener.put(listener, other);
        }
    }

    @Override
    public void removed(Node node) {
        if (!byListener.isEmpty()) {
            byListener.remove(node);
        }
    }

    /** A save keeps only the name, so after a load there is no node. */
    public record Other(@Nullable Node node, String name) {}
}
