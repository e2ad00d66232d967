package dev.kineo.scene.internal;

import java.util.List;

/** Told of what befalls entities, so that a system can let go of what it keeps for them. */
public interface Lifecycle {
    /** The node is dead already, and its id may belong to another entity, so its components must not be touched. */
    void removed(Node node);

    /** These nodes have all been frozen, or all thawed. */
    default void frozenChanged(List<Node> nodes, boolean frozen) {}
}
