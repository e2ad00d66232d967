package dev.kineo.scene;

import com.artemis.World;
import dev.kineo.scene.internal.value.ObjectReference;

/** A way to find an entity when it is needed. An {@code Actor} is one. */
@FunctionalInterface
public interface Target {
    /** What {@link #find} gives when the entity is gone. */
    int NONE = -1;

    /** The entity that asks. */
    Target SELF = (world, owner) -> owner;

    /** The object of the current scene that has this id. */
    static Target named(String id) {
        return new ObjectReference(ObjectReference.SCENE_WIDE, id);
    }

    /** The entity's id, or {@link #NONE}. */
    int find(World world, int owner);
}
