package dev.kineo.scene.internal;

import com.artemis.World;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** For each object, the other object of the last event that brought one, which its sections call {@code other}. */
public final class Others implements Lifecycle {
    private final Map<Node, Other> byListener = new HashMap<>();

    /** The last values of what sections have removed at one instant, for the sections that hear of it next. */
    private final Map<Node, Map<String, Double>> justGone = new HashMap<>();

    private long goneAt;
    private int firing;

    /** Counts the events that are being offered: 1 as one begins, and -1 as it ends. */
    public void countFiring(int change) {
        firing += change;
    }

    /** A last value of an object that a section has removed at this very time; else null. */
    public @Nullable Double lastValue(@Nullable Node node, String key, long now) {
        Map<String, Double> values = goneAt == now ? justGone.get(node) : null;
        return values == null ? null : values.getOrDefault(key, 0.0);
    }

    void aboutToGo(Node node, World world, long now) {
        if (firing > 0) {
            if (goneAt != now) {
                justGone.clear();
                goneAt = now;
            }
            Entities.of(world).bringUp(node);
            justGone.put(node, RemovedObjects.lastValues(node, world));
        }
    }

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
