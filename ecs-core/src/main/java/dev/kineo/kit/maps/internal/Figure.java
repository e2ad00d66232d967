package dev.kineo.kit.maps.internal;

import java.util.DoubleSummaryStatistics;
import org.joml.Vector2d;

/** A rectangle, perhaps round some points, that is turned about an anchor.
 *
 * @param left from the anchor, before it is turned
 * @param corners from the anchor too, as x, y, x, y and so on
 */
@SuppressWarnings("ArrayRecordComponent") // Figures are never compared.
public record Figure(
        double anchorX,
        double anchorY,
        double rotation,
        double left,
        double top,
        double width,
        double height,
        double[] corners) {
    private static final int QUARTER = 90;

    /** The one round some points. */
    public static Figure around(double anchorX, double anchorY, double rotation, double[] corners) {
        DoubleSummaryStatistics xs = new DoubleSummaryStatistics();
        DoubleSummaryStatistics ys = new DoubleSummaryStatistics();
        for (int i = 0; i < corners.length; i += 2) {
            xs.accept(corners[i]);
            ys.accept(corners[i + 1]);
        }
        return corners.length == 0
                ? new Figure(anchorX, anchorY, rotation, 0, 0, 0, 0, corners)
                : new Figure(
                        anchorX,
                        anchorY,
                        rotation,
                        xs.getMin(),
                        ys.getMin(),
                        xs.getMax() - xs.getMin(),
                        ys.getMax() - ys.getMin(),
                        corners);
    }

    /** Where a point comes to lie that is so far from the anchor. */
    public Vector2d turned(double x, double y) {
        double cos = StrictMath.cos(Math.toRadians(rotation));
        double sin = StrictMath.sin(Math.toRadians(rotation));
        if (rotation % QUARTER == 0) {
            cos = Math.rint(cos);
            sin = Math.rint(sin);
        }
        return new Vector2d(anchorX + cos * x - sin * y, anchorY + sin * x + cos * y);
    }

    /** Where its corners come to lie. */
    public double[] points() {
        double[] points = new double[corners.length];
        for (int i = 0; i < points.length; i += 2) {
            Vector2d point = turned(corners[i], corners[i + 1]);
            points[i] = point.x;
            points[i + 1] = point.y;
        }
        return points;
    }
}
