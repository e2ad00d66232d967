package dev.kineo.editor.view;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.List;
import org.joml.Matrix3x2dc;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** Where the scene lies in the view. Until the author zooms or pans, it keeps the whole scene in sight. */
final class Viewport {
    private static final double LEAST_ZOOM = 0.02;
    private static final double MOST_ZOOM = 32;
    private static final int MARGIN = 24;

    /** How near the pointer must be to a point or a line, in the view's pixels. */
    private static final int REACH = 7;

    /** The size of the grid that things snap to, in scene pixels; 0 for none. */
    int grid;

    double zoom = 1;
    double left;
    double top;
    boolean fitting = true;

    void layOut(int sceneWidth, int sceneHeight, int width, int height) {
        if (fitting) {
            zoom = clamp(Math.min((width - 2.0 * MARGIN) / sceneWidth, (height - 2.0 * MARGIN) / sceneHeight));
            left = Math.rint((width - sceneWidth * zoom) / 2);
            top = Math.rint((height - sceneHeight * zoom) / 2);
        }
    }

    /** Zooms, while what is at a point of the view stays there. */
    void zoomTo(double wanted, Point2D about) {
        Vector2d fixed = toScene(about);
        zoom = clamp(wanted);
        left = Math.rint(about.getX() - fixed.x * zoom);
        top = Math.rint(about.getY() - fixed.y * zoom);
        fitting = false;
    }

    void pan(double dx, double dy) {
        left += dx;
        top += dy;
        fitting = false;
    }

    Vector2d toScene(Point2D point) {
        return new Vector2d((point.getX() - left) / zoom, (point.getY() - top) / zoom);
    }

    /** Where a point of a space lies in the view, given that space's matrix to the scene. */
    Point2D toView(Matrix3x2dc space, double x, double y) {
        Vector2d point = space.transformPosition(x, y, new Vector2d());
        return new Point2D.Double(left + point.x * zoom, top + point.y * zoom);
    }

    Point2D toView(Matrix3x2dc space, Vector2dc point) {
        return toView(space, point.x(), point.y());
    }

    List<Point2D> toView(Matrix3x2dc space, List<Vector2dc> points) {
        return points.stream().map(point -> toView(space, point)).toList();
    }

    static boolean isNear(Point2D one, Point2D other) {
        return one.distance(other) <= UIScale.scale(REACH);
    }

    /** How near counts, in scene pixels. */
    double reach() {
        return UIScale.scale(REACH) / zoom;
    }

    /** The outline in the view of a box, given its matrix from the unit square to the scene. */
    Shape outline(Matrix3x2dc box) {
        return new AffineTransform(
                        box.m00() * zoom,
                        box.m01() * zoom,
                        box.m10() * zoom,
                        box.m11() * zoom,
                        left + box.m20() * zoom,
                        top + box.m21() * zoom)
                .createTransformedShape(new Rectangle(1, 1));
    }

    private static double clamp(double zoom) {
        return Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, zoom));
    }
}
