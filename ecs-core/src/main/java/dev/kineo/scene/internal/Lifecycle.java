package dev.kineo.scene.internal;

import com.artemis.Component;
import java.util.List;

/** Told of what happens to entities, so that a system can let go of what it keeps for them. */
public interface Lifecycle {
    /** The node is dead already, and its id may belong to another entity, so its components must not be touched. */
    void removed(Node node);

    /** The node is about to be deleted by the game, with its descendants. All are still alive. */
    default void deleting(Node node) {}

    /** The node has just died, and its id is still its own. No game code may run here; {@link #removed} follows. */
    default void dying(Node node) {}

    /** These nodes have all been frozen, or all thawed. */
    default void frozenChanged(List<Node> nodes, boolean frozen) {}

    /** These nodes have another timeline, or theirs runs at another speed. Each still reads the time that it did. */
    default void retimed(List<Node> nodes) {}

    /** A game has added a component through Kineo. */
    default void componentAdded(Node node, Class<? extends Component> type) {}

    /** A game has removed a component through Kineo. */
    default void componentRemoved(Node node, Class<? extends Component> type) {}

    /** A node has been given another parent, perhaps in another scene. */
    default void moved(Node node) {}

    /** A living node has been given a machine, or has lost it. */
    default void machineChanged(Node node) {}

    /** Other scenes are shown, or another is the current one. */
    default void shownChanged() {}
}
