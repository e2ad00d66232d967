package dev.kineo.load;

import dev.kineo.scene.Immutable;

/**
 * A resource that an object's {@code res} may name in place of a picture, and that gives the object children, as a tile map
 * does. They are checked, saved and reloaded like children that are written, and come before those.
 */
public interface Prefab extends Immutable {
    /** Says what the object gets. It is called as a scene is compiled, for each object that names the resource. */
    void build(PrefabObject object);
}
