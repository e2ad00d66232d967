package dev.kineo.action;

import dev.kineo.internal.util.Require;
import dev.kineo.scene.Picture;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A running action as plain data. It holds no callback of the handle.
 *
 * @param entity the id of the entity that it was run on
 * @param action what was run; an action built in the same way may take its place
 * @param elapsedMicros its own time, in microseconds
 * @param speed its speed
 * @param paused whether it is paused
 * @param tag its tag, or an empty string
 * @param parts the leaves and groups that are under way, each after those that it refers to
 */
public record RunSnapshot(
        int entity, Action action, double elapsedMicros, double speed, boolean paused, String tag, List<Piece> parts) {
    /** Copies the list, and refuses an invalid time or speed. */
    public RunSnapshot {
        Require.notNegative("elapsedMicros", elapsedMicros);
        Require.notNegative("speed", speed);
        parts = List.copyOf(parts);
    }

    /**
     * A leaf or group that is under way.
     *
     * @param action which of the distinct actions of the tree it runs, counted breadth first
     * @param parent the index of its group among the parts; -1 for the root; -2 if it has ended but is still needed
     * @param place which child of a spawn it is, else 0
     * @param timeline the index of the part whose time it lives by, or -1 for the run's
     * @param target the id of the entity that it changes, or -1 if that is gone
     * @param order lower for a leaf that started earlier
     * @param startMicros when it started, in microseconds of that time
     * @param numbers its cursor, or its duration, start values and arguments; not all are finite
     * @param picture what an {@code animate} found on the sprite
     */
    public record Piece(
            int action,
            int parent,
            int place,
            int timeline,
            int target,
            long order,
            double startMicros,
            List<Double> numbers,
            @Nullable Picture picture) {
        /** Copies the list. */
        public Piece {
            Require.finite("startMicros", startMicros);
            numbers = List.copyOf(numbers);
        }
    }
}
