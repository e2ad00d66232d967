package dev.kineo.kit.bodies.internal;

import dev.kineo.kit.bodies.internal.sweep.Convex;
import dev.kineo.kit.bodies.internal.sweep.Shape;
import dev.kineo.kit.bodies.internal.sweep.Trail;
import dev.kineo.scene.Bounds;
import java.util.Objects;
import org.joml.Matrix3x2dc;
import org.jspecify.annotations.Nullable;

/** Tells whether two colliders overlap at a tick, or a body has passed through another on its way there. */
final class Overlaps {
    private final Convex moving = new Convex();
    private final Convex still = new Convex();
    private final Bounds area = new Bounds();
    private final Outlines.Walker firstShapes;
    private final Outlines.Walker secondShapes;

    private @Nullable Collider second;
    private double wayX;
    private double wayY;
    private boolean met;

    Overlaps(Outlines outlines) {
        firstShapes = outlines.walker(this::meetSecond);
        secondShapes = outlines.walker(this::meetMoving);
    }

    boolean now(Collider one, Collider other) {
        if (one.upright && other.upright) {
            Bounds a = one.bounds;
            Bounds b = other.bounds;
            return Math.min(a.right, b.right) - Math.max(a.left, b.left) > Convex.TOLERANCE
                    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > Convex.TOLERANCE;
        }
        Collider first = one.tiles || one.isMap ? other : one;
        second = first == one ? other : one;
        wayX = 0;
        wayY = 0;
        met = false;
        Outlines.set(area, first.bounds.left, first.bounds.top, first.bounds.right, first.bounds.bottom);
        walk(firstShapes, first, first);
        return met;
    }

    /** Each leg of the body's way counts as straight, and so does the other's whole move. */
    boolean passed(Collider body, Collider other) {
        Trail trail = body.trail;
        int end = trail.size() - 1;
        Collider parent = body.parent;
        double otherX = other.movedX() - (parent == null ? 0 : parent.movedX());
        double otherY = other.movedY() - (parent == null ? 0 : parent.movedY());
        met = false;
        for (int i = 0; i < end && !met; i++) {
            // The other stands where it ends, so the body is shifted by the way that the other has yet to go.
            double x = trail.x(i) - trail.x(end) + otherX * (1 - trail.share(i));
            double y = trail.y(i) - trail.y(end) + otherY * (1 - trail.share(i));
            wayX = trail.x(i + 1) - trail.x(end) + otherX * (1 - trail.share(i + 1)) - x;
            wayY = trail.y(i + 1) - trail.y(end) + otherY * (1 - trail.share(i + 1)) - y;
            Bounds box = body.bounds;
            moving.box(box.left + x, box.top + y, box.right + x, box.bottom + y);
            Outlines.set(
                    area,
                    box.left + x + Math.min(0, wayX),
                    box.top + y + Math.min(0, wayY),
                    box.right + x + Math.max(0, wayX),
                    box.bottom + y + Math.max(0, wayY));
            walk(secondShapes, other, other);
        }
        return met;
    }

    /** A map's shapes are those of its layers. */
    private void walk(Outlines.Walker walker, Collider whole, Collider part) {
        if (!whole.isMap || part.map == whole) {
            walker.walk(part, part.pose, area.left, area.top, area.right, area.bottom);
            return;
        }
        for (int i = 0; i < part.children.size(); i++) {
            Collider child = part.children.get(i);
            if (child.holdsSolid && (child.tiles || !child.takesPart())) {
                walk(walker, whole, child);
            }
        }
    }

    private void meetSecond(Shape shape, Matrix3x2dc matrix, boolean oneWay) {
        Collider other = Objects.requireNonNull(second);
        for (int i = 0; i < shape.convexParts() && !met && matrix.determinant() != 0; i++) {
            moving.part(shape, i, matrix);
            walk(secondShapes, other, other);
        }
    }

    private void meetMoving(Shape shape, Matrix3x2dc matrix, boolean oneWay) {
        for (int i = 0; i < shape.convexParts() && !met && matrix.determinant() != 0; i++) {
            still.part(shape, i, matrix);
            met = moving.entry(still, wayX, wayY, Convex.TOLERANCE) <= 1;
        }
    }
}
