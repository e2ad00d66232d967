package dev.kineo.scene.internal;

import com.artemis.ComponentMapper;
import com.artemis.annotations.Wire;
import dev.kineo.scene.Property;
import dev.kineo.scene.Transform;
import dev.kineo.time.internal.Service;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * Shifts a level so that a node inside it is in the middle of the view. It goes by where things would stand without
 * their shakes, so a shake shows, and is never cancelled or kept.
 */
public final class Camera extends Service {
    private final Matrix3x2d matrix = new Matrix3x2d();
    private final Matrix3x2d step = new Matrix3x2d();
    private final Vector2d point = new Vector2d();

    @Wire
    private Entities entities;

    @Wire
    private ComponentMapper<Transform> transforms;

    private boolean busy;

    /**
     * Shows nothing outside the bounds: left, top, right and bottom, in the level's own space, from an index of an array.
     * Bounds smaller than the view are centred. It rests while the node is dragged, which would else drive itself on.
     */
    public void centre(Node level, Node followed, double[] bounds, int at) {
        Node lifted = entities.lifted();
        // Looking where the node is brings its level up to the clock, which leads back here.
        if (!busy && (lifted == null || !followed.isInside(lifted)) && transforms.has(level.entity)) {
            busy = true;
            try {
                entities.bringUpWithAncestors(followed);
                shift(level, followed, bounds, at);
            } finally {
                busy = false;
            }
        }
    }

    private void shift(Node level, Node followed, double[] bounds, int at) {
        Backdrop view = level.layer.backdrop();
        point.set(atRest(followed, level).m20, matrix.m21);
        double area = Math.abs(atRest(level, null).determinant());
        double halfWidth = (Math.abs(matrix.m11) * view.width() + Math.abs(matrix.m10) * view.height()) / area / 2;
        double halfHeight = (Math.abs(matrix.m01) * view.width() + Math.abs(matrix.m00) * view.height()) / area / 2;
        double x = within(point.x, bounds[at] + halfWidth, bounds[at + 2] - halfWidth);
        double y = within(point.y, bounds[at + 1] + halfHeight, bounds[at + 3] - halfHeight);
        Geometry.solve(atRest(level.parent, null), view.width() / 2.0, view.height() / 2.0, point);
        Geometry.local(transforms.get(level.entity), matrix);
        if (Double.isFinite(x + y + point.x + point.y + halfWidth)) {
            entities.animator().place(level.entity, Property.X, point.x - (matrix.m00 * x + matrix.m10 * y));
            entities.animator().place(level.entity, Property.Y, point.y - (matrix.m01 * x + matrix.m11 * y));
        }
    }

    /** From a node's space to that of an ancestor, or with null the scene's. */
    private Matrix3x2d atRest(@Nullable Node node, @Nullable Node ancestor) {
        Geometry.reset(matrix);
        for (Node link = node; link != null && link != ancestor && !link.isRoot(); link = link.parent) {
            Geometry.local(transforms.get(link.entity), step);
            step.m20 -= entities.animator().borrowed(link.entity, Property.X);
            step.m21 -= entities.animator().borrowed(link.entity, Property.Y);
            step.mul(matrix, matrix);
        }
        return matrix;
    }

    private static double within(double value, double least, double most) {
        return least > most ? (least + most) / 2 : Math.max(least, Math.min(most, value));
    }
}
