package dev.kineo.kit.bodies.internal;

import com.artemis.utils.Bag;
import dev.kineo.Placements;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.SpatialIndex;
import dev.kineo.scene.Transform;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix3x2d;

/**
 * Where the colliders are in the scene at this instant, for searches and the inspector. A tick keeps places of its own, which
 * must not depend on whether anyone has looked in between. These are worked out again only once something may have changed.
 */
final class ScenePoses {
    /** Each collider that takes part, under its place in {@link #colliders}, which are in document order. */
    final SpatialIndex index = new SpatialIndex();

    final List<Collider> colliders = new ArrayList<>();

    private final Bag<Matrix3x2d> spaces = new Bag<>();
    private final Bag<Matrix3x2d> poses = new Bag<>();
    private final Matrix3x2d identity = new Matrix3x2d();
    private final Matrix3x2d local = new Matrix3x2d();
    private final Transform transform = new Transform();
    private final Bounds box = new Bounds();
    private final Colliders source;
    private final Outlines outlines;
    private final Runnable catchUp;

    private long time = -1;
    private long revision = -1;
    private long members = -1;

    ScenePoses(Colliders source, Outlines outlines, Runnable catchUp) {
        this.source = source;
        this.outlines = outlines;
        this.catchUp = catchUp;
    }

    Matrix3x2d pose(Collider collider) {
        return poses.get(collider.entity);
    }

    void update() {
        if (time == source.placements.sceneMicros() && revision == source.revision) {
            return;
        }
        catchUp.run();
        time = source.placements.sceneMicros();
        revision = source.revision;
        if (members != source.membership) {
            members = source.membership;
            colliders.clear();
            index.clear();
            source.all.stream()
                    .filter(collider -> !collider.gone)
                    .sorted(source.documentOrder)
                    .forEach(colliders::add);
        }
        for (int i = 0; i < colliders.size(); i++) {
            Collider collider = colliders.get(i);
            if (spaces.safeGet(collider.entity) == null) {
                spaces.set(collider.entity, new Matrix3x2d());
                poses.set(collider.entity, new Matrix3x2d());
            }
            source.placements.read(collider.entity, transform, box);
            Matrix3x2d parent = collider.parent == null ? identity : spaces.get(collider.parent.entity);
            Matrix3x2d space = parent.mul(Placements.toParent(transform, local), spaces.get(collider.entity));
            outlines.bounds(collider, Outlines.pose(collider, transform, box, parent, space, pose(collider)), box);
            index.put(i, box.left, box.top, box.right, box.bottom);
        }
    }
}
