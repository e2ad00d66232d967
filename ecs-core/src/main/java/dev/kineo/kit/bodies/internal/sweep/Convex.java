package dev.kineo.kit.bodies.internal.sweep;

import org.joml.Matrix3x2dc;
import org.joml.Vector2d;

/** One convex part of a shape in some space, or a box, or a point. It is scratch: each call that gives it corners overwrites the last. */
public final class Convex {
    /** Things overlap only by more than this, so that a body which rests on a solid is not in it. */
    public static final double TOLERANCE = 4 * Piece.SKIN;

    /** The normal of the other's surface at the last {@link #entry}; 0 if they overlapped from the start. */
    public double normalX;

    public double normalY;

    private double[] points = new double[8];
    private int corners;
    private double enters;
    private double leaves;

    public void point(double x, double y) {
        points[0] = x;
        points[1] = y;
        corners = 1;
    }

    public void box(double left, double top, double right, double bottom) {
        points[0] = points[6] = left;
        points[1] = points[3] = top;
        points[2] = points[4] = right;
        points[5] = points[7] = bottom;
        corners = 4;
    }

    public void part(Shape shape, int index, Matrix3x2dc matrix) {
        double[] part = shape.convexParts[index];
        points = points.length < part.length ? new double[part.length] : points;
        corners = part.length / 2;
        for (int i = 0; i < part.length; i += 2) {
            points[i] = matrix.m00() * part[i] + matrix.m10() * part[i + 1] + matrix.m20();
            points[i + 1] = matrix.m01() * part[i] + matrix.m11() * part[i + 1] + matrix.m21();
        }
    }

    /**
     * The share of a straight way at which this first overlaps another, or infinity if it never does. Two convex shapes
     * overlap while they do so along the normal of every edge.
     *
     * @param depth how far they must overlap
     */
    public double entry(Convex other, double wayX, double wayY, double depth) {
        enters = 0;
        leaves = 1;
        normalX = 0;
        normalY = 0;
        boolean meets = clip(other, 1, 0, wayX, wayY, depth)
                && clip(other, 0, 1, wayX, wayY, depth)
                && clipByEdges(this, other, wayX, wayY, depth)
                && clipByEdges(other, other, wayX, wayY, depth);
        return meets ? enters : Double.POSITIVE_INFINITY;
    }

    /** It is 0 for a point inside. */
    public double squaredDistance(double x, double y) {
        double least = Double.POSITIVE_INFINITY;
        int sides = 0;
        for (int i = 0; i < corners; i++) {
            int next = (i + 1) % corners;
            double edgeX = points[2 * next] - points[2 * i];
            double edgeY = points[2 * next + 1] - points[2 * i + 1];
            double fromX = x - points[2 * i];
            double fromY = y - points[2 * i + 1];
            double along = fromX * edgeX + fromY * edgeY;
            double share = along <= 0 ? 0 : Math.min(1, along / (edgeX * edgeX + edgeY * edgeY));
            least = Math.min(least, Vector2d.lengthSquared(fromX - share * edgeX, fromY - share * edgeY));
            sides += (int) Math.signum(edgeX * fromY - edgeY * fromX);
        }
        return Math.abs(sides) == corners ? 0 : least;
    }

    private boolean clipByEdges(Convex edges, Convex other, double wayX, double wayY, double depth) {
        for (int i = 0; i < edges.corners; i++) {
            int next = (i + 1) % edges.corners;
            double x = edges.points[2 * next + 1] - edges.points[2 * i + 1];
            double y = edges.points[2 * i] - edges.points[2 * next];
            if (x != 0
                    && y != 0
                    && !clip(other, x / Math.sqrt(x * x + y * y), y / Math.sqrt(x * x + y * y), wayX, wayY, depth)) {
                return false;
            }
        }
        return true;
    }

    /** Narrows the shares of the way to those at which the two overlap along an axis. Returns whether any are left. */
    private boolean clip(Convex other, double x, double y, double wayX, double wayY, double depth) {
        double low = -other.reach(-x, -y) - reach(x, y) + depth;
        double high = other.reach(x, y) + reach(-x, -y) - depth;
        double speed = x * wayX + y * wayY;
        if (speed == 0) {
            return low <= 0 && high >= 0;
        }
        double from = (speed > 0 ? low : high) / speed;
        if (from > enters) {
            enters = from;
            normalX = 0.0 - Math.signum(speed) * x;
            normalY = 0.0 - Math.signum(speed) * y;
        }
        leaves = Math.min(leaves, (speed > 0 ? high : low) / speed);
        return enters <= leaves;
    }

    private double reach(double x, double y) {
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < corners; i++) {
            most = Math.max(most, points[2 * i] * x + points[2 * i + 1] * y);
        }
        return most;
    }
}
