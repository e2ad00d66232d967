package dev.kineo.kit.bodies.internal;

import com.artemis.utils.IntBag;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.SpatialIndex;

/** The bodies whose last tick changed nothing. One sleeps until it is changed, or a solid near it is, so sleep never shows in a result. */
final class Sleepers {
    /** A body feels solids up to half a pixel off. */
    private static final double REACH = 1;

    private final SpatialIndex index = new SpatialIndex();
    private final IntBag near = new IntBag();
    private final Colliders colliders;

    Sleepers(Colliders colliders) {
        this.colliders = colliders;
    }

    void add(Collider body) {
        body.asleep = true;
        index.put(
                body.entity,
                body.bounds.left - REACH,
                body.bounds.top - REACH,
                body.bounds.right + REACH,
                body.bounds.bottom + REACH);
    }

    void wake(Collider body) {
        if (body.asleep) {
            body.asleep = false;
            index.remove(body.entity);
        }
    }

    void wakeNear(Bounds area) {
        index.query(area.left, area.top, area.right, area.bottom, near);
        for (int i = 0; i < near.size(); i++) {
            wake(colliders.get(near.get(i)));
        }
    }

    void clear() {
        index.clear();
    }
}
