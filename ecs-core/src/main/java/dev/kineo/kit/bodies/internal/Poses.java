package dev.kineo.kit.bodies.internal;

import dev.kineo.Placements;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Transform;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;

/** Finds where each collider is at a tick and where it was at the last, and wakes what lies in the way of a solid that has changed. */
final class Poses {
    private final Matrix3x2d identity = new Matrix3x2d();
    private final Matrix3x2d local = new Matrix3x2d();
    private final Transform transform = new Transform();
    private final Transform earlier = new Transform();
    private final Bounds box = new Bounds();
    private final Bounds earlierBox = new Bounds();
    private final Colliders colliders;
    private final Placements placements;
    private final Outlines outlines;

    Poses(Colliders colliders, Outlines outlines) {
        this.colliders = colliders;
        this.outlines = outlines;
        placements = colliders.placements;
    }

    Matrix3x2dc parentSpace(Collider collider) {
        return collider.parent == null ? identity : collider.parent.space;
    }

    /**
     * Reads a collider whose parent has been read. A body keeps its last place, and the rest becomes its drift, which it has
     * yet to be swept along. Returns whether anything has changed in this tick or the last.
     */
    boolean update(Collider collider) {
        LastTick last = collider.last;
        Collider parent = collider.parent;
        if (!collider.inside && !collider.takesPart()) {
            last.forget();
            collider.space.set(1, 0, 0, 1, 0, 0);
            collider.moved = false;
            return collider.dirty;
        }
        placements.read(collider.entity, transform, box);
        if (!collider.inside) {
            transform.x = transform.y = transform.rotation = transform.skewX = transform.skewY = 0;
            transform.scaleX = transform.scaleY = 1;
        }
        if (last.joined >= 0 || !last.known || !collider.inside) {
            join(collider);
        }
        if (collider.body != null) {
            collider.driftX = transform.x - last.x;
            collider.driftY = transform.y - last.y;
            transform.x = last.x;
            transform.y = last.y;
        }
        boolean wasMoved = collider.moved;
        boolean reshaped = !last.hasShapeOf(transform, box);
        collider.dirty |= parent != null && parent.dirty;
        collider.moved = reshaped || transform.x != last.x || transform.y != last.y || (parent != null && parent.moved);
        if (collider.dirty || collider.moved || wasMoved) {
            if (collider.solid && colliders.solids.contains(collider.entity)) {
                colliders.sleepers.wakeNear(collider.swept);
            }
            colliders.sleepers.wake(collider);
            last.placed |= reshaped && collider.body != null;
            if (collider.dirty) {
                last.get(earlier, earlierBox);
                locate(
                        collider,
                        earlier,
                        earlierBox,
                        parent != null && parent.moved ? parent.spaceBefore : parentSpace(collider),
                        true);
            }
            keepAsBefore(collider);
            last.set(transform, box);
            last.known = collider.inside;
            if (collider.moved) {
                locate(collider, transform, box, parentSpace(collider), reshaped || (parent != null && parent.moved));
            }
            sweep(collider);
            return true;
        }
        return false;
    }

    /** Records the move of a body that has flown, and so of all that it holds. */
    void flown(Collider collider) {
        if (!collider.moved) {
            keepAsBefore(collider);
            collider.moved = true;
        }
        collider.last.get(transform, box);
        locate(collider, transform, box, parentSpace(collider), false);
        sweep(collider);
        for (int i = 0; i < collider.children.size(); i++) {
            colliders.sleepers.wake(collider.children.get(i));
            flown(collider.children.get(i));
        }
    }

    /** What has just joined is taken to have been as it is now. Only an action may have moved it since. */
    private void join(Collider collider) {
        LastTick last = collider.last;
        boolean carried = last.known && collider.inside && placements.isAnimated(collider.entity);
        double x = carried ? last.x : transform.x;
        double y = carried ? last.y : transform.y;
        collider.dirty |= collider.inside || !last.hasShapeOf(transform, box);
        last.set(transform, box);
        last.x = x;
        last.y = y;
        last.known = collider.inside;
    }

    private static void keepAsBefore(Collider collider) {
        Bounds bounds = collider.bounds;
        copy(collider.space, collider.spaceBefore);
        copy(collider.pose, collider.poseBefore);
        Outlines.set(collider.swept, bounds.left, bounds.top, bounds.right, bounds.bottom);
    }

    /** Unless it may have turned or grown, only its origin is worked out again. Both ways give the same bits. */
    private void locate(Collider collider, Transform numbers, Bounds edges, Matrix3x2dc parent, boolean whole) {
        Matrix3x2d space = collider.space;
        if (whole) {
            parent.mul(Placements.toParent(numbers, local), space);
        }
        space.m20 = parent.m00() * numbers.x + parent.m10() * numbers.y + parent.m20();
        space.m21 = parent.m01() * numbers.x + parent.m11() * numbers.y + parent.m21();
        Matrix3x2d pose = Outlines.pose(collider, numbers, edges, parent, space, collider.pose);
        outlines.bounds(collider, pose, collider.bounds);
        collider.upright =
                collider.polygon == null && !collider.tiles && !collider.isMap && pose.m01 == 0 && pose.m10 == 0;
    }

    private void sweep(Collider collider) {
        Bounds swept = collider.swept;
        Outlines.include(swept, collider.bounds);
        if (collider.solid) {
            colliders.solids.put(collider.entity, swept.left, swept.top, swept.right, swept.bottom);
            colliders.sleepers.wakeNear(swept);
        }
        if (collider.map != null) {
            Outlines.include(collider.map.swept, swept);
        }
    }

    /** JOML's own copy loads {@code sun.misc.Unsafe}, of which newer JDKs warn. */
    private static void copy(Matrix3x2d from, Matrix3x2d to) {
        to.set(from.m00, from.m01, from.m10, from.m11, from.m20, from.m21);
    }
}
