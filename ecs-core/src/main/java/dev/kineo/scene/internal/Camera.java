package dev.kineo.scene.internal;

import com.artemis.ComponentMapper;
import com.artemis.annotations.Wire;
import dev.kineo.scene.Transform;
import dev.kineo.time.internal.Service;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;

/** Shifts a level so that a node inside it is in the middle of the view. */
public final class Camera extends Service {
    private final Matrix3x2d matrix = new Matrix3x2d();
    private final Vector2d point = new Vector2d();

    @Wire
    private Geometry geometry;

    @Wire
    private ComponentMapper<Transform> transforms;

    private boolean busy;

    /**
     * Shows nothing outside the bounds: left, top, right and bottom, in the level's own space. Bounds smaller than the
     * view are centred.
     */
    public void centre(Node level, Node followed, double[] bounds) {
        // Looking where the node is brings its level up to the clock, which leads back here.
        if (!busy) {
            busy = true;
            try {
                shift(level, followed, bounds);
            } finally {
                busy = false;
            }
        }
    }

    private void shift(Node level, Node followed, double[] bounds) {
        Backdrop view = level.layer.backdrop();
        point.set(geometry.toScene(followed, matrix).m20, matrix.m21);
        Geometry.solve(geometry.toScene(level, matrix), point.x, point.y, point);
        double area = Math.abs(matrix.determinant());
        double halfWidth = (Math.abs(matrix.m11) * view.width() + Math.abs(matrix.m10) * view.height()) / area / 2;
        double halfHeight = (Math.abs(matrix.m01) * view.width() + Math.abs(matrix.m00) * view.height()) / area / 2;
        double x = within(point.x, bounds[0] + halfWidth, bounds[2] - halfWidth);
        double y = within(point.y, bounds[1] + halfHeight, bounds[3] - halfHeight);
        Geometry.solve(geometry.toScene(level.parent, matrix), view.width() / 2.0, view.height() / 2.0, point);
        Transform transform = transforms.create(level.entity);
        Geometry.local(transform, matrix);
        if (Double.isFinite(x + y + point.x + point.y)) {
            transform.x = point.x - (matrix.m00 * x + matrix.m10 * y);
            transform.y = point.y - (matrix.m01 * x + matrix.m11 * y);
        }
    }

    private static double within(double value, double least, double most) {
        return least > most ? (least + most) / 2 : Math.max(least, Math.min(most, value));
    }
}
