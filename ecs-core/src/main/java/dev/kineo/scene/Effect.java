package dev.kineo.scene;

import com.artemis.World;

/** A change that takes no time. It can stand in a section of a machine, and in an action as an instant. */
@FunctionalInterface
public interface Effect {
    /**
     * Makes the change.
     *
     * @param world where it happens
     * @param entity what it happens to
     * @param owner whose variables and names it sees; this differs from {@code entity} only under {@code targeted}
     */
    void apply(World world, int entity, int owner);
}
