package dev.kineo.scene.internal;

import dev.kineo.scene.Transform;
import dev.kineo.time.internal.Service;

/** Where entities that move in steps are drawn between two steps. Only drawing and picking may ask. */
public final class Smoothing extends Service {
    /** Whether every entity is drawn at its {@link Transform}. */
    public boolean isIdle() {
        return true;
    }

    /** The transform to draw an entity with: the actual one, or a scratch copy that the next call overwrites. */
    public Transform drawn(int entity, Transform actual) {
        return actual;
    }
}
