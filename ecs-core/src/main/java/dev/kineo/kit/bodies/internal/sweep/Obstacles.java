package dev.kineo.kit.bodies.internal.sweep;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Arrays;
import org.joml.Matrix3x2dc;

/** The solids near one body, as the pieces that its pivot must stay out of. The pieces are used again for the next. */
public final class Obstacles {
    /** A normal that is nearer than this to an axis is taken to lie on it. */
    private static final double UPRIGHT = 1e-12;

    Piece[] pieces = {};
    int count;

    private Motion body = new Motion();
    private double[] points = new double[8];
    private double seconds;
    private int limit;
    private double minX;
    private double minY;
    private double maxX;
    private double maxY;

    private int owner;
    private double movedX;
    private double movedY;
    private boolean oneWay;
    private boolean yields;

    /**
     * Says whose the shapes are that follow. They are given where they stand at the end of the tick.
     *
     * @param movedX how far they have moved in it
     * @param yields whether they are a body, which gives way if it is pushed
     */
    public void from(int owner, double movedX, double movedY, boolean oneWay, boolean yields) {
        this.owner = owner;
        this.movedX = movedX;
        this.movedY = movedY;
        this.oneWay = oneWay;
        this.yields = yields;
    }

    /** Adds a shape under a matrix. Of one that is one-way, only the edges that can be stood on count. */
    public void addShape(Shape shape, Matrix3x2dc matrix) {
        double winding = Math.signum(matrix.determinant());
        if (winding == 0) {
            return;
        }
        if (shape.isBox && matrix.m01() == 0 && matrix.m10() == 0 && matrix.m00() > 0 && matrix.m11() > 0) {
            add(
                    matrix.m00() * shape.left + matrix.m20(),
                    matrix.m11() * shape.top + matrix.m21(),
                    matrix.m00() * shape.right + matrix.m20(),
                    matrix.m11() * shape.bottom + matrix.m21());
            return;
        }
        if (!oneWay) {
            for (double[] part : shape.convexParts) {
                place(part, 0, part.length / 2, matrix);
                addConvex(part.length / 2, winding);
            }
            return;
        }
        for (int corner = 0; corner < shape.corners(); corner++) {
            place(shape.outline, corner, 2, matrix);
            double across = points[2] - points[0];
            double along = points[3] - points[1];
            if (winding * across >= Piece.FLOOR * Math.sqrt(across * across + along * along)) {
                addConvex(2, winding);
            }
        }
    }

    /** Starts a body's tick. */
    void begin(Motion motion, double tickSeconds) {
        body = motion;
        seconds = tickSeconds;
        count = 0;
    }

    /** Holds the pieces that reach a rectangle of pivots, in place of the last. Returns false if they are too many. */
    @CanIgnoreReturnValue
    boolean gather(Surroundings world, double x, double y, double reachX, double reachY, int most) {
        count = 0;
        limit = most;
        minX = x - reachX;
        minY = y - reachY;
        maxX = x + reachX;
        maxY = y + reachY;
        world.gather(minX + body.left, minY + body.top, maxX + body.right, maxY + body.bottom, this);
        return count < limit;
    }

    boolean holds(double x, double y, double time) {
        for (int i = 0; i < count; i++) {
            if (pieces[i].holds(x, y, time)) {
                return true;
            }
        }
        return false;
    }

    private void place(double[] ring, int first, int corners, Matrix3x2dc matrix) {
        if (points.length < 2 * corners) {
            points = new double[2 * corners];
        }
        for (int i = 0; i < corners; i++) {
            int at = 2 * (first + i) % ring.length;
            points[2 * i] = matrix.m00() * ring[at] + matrix.m10() * ring[at + 1] + matrix.m20();
            points[2 * i + 1] = matrix.m01() * ring[at] + matrix.m11() * ring[at + 1] + matrix.m21();
        }
    }

    private void addConvex(int corners, double winding) {
        double left = points[0];
        double top = points[1];
        double right = left;
        double bottom = top;
        for (int i = 1; i < corners; i++) {
            left = Math.min(left, points[2 * i]);
            top = Math.min(top, points[2 * i + 1]);
            right = Math.max(right, points[2 * i]);
            bottom = Math.max(bottom, points[2 * i + 1]);
        }
        if (!add(left, top, right, bottom)) {
            return;
        }
        for (int i = 0; i < corners; i++) {
            int next = (i + 1) % corners;
            double across = points[2 * next] - points[2 * i];
            double along = points[2 * next + 1] - points[2 * i + 1];
            double length = winding * Math.sqrt(across * across + along * along);
            double nx = along / length;
            double ny = -across / length;
            if (Math.abs(nx) > UPRIGHT && Math.abs(ny) > UPRIGHT) {
                double x = points[2 * i] - movedX - (nx > 0 ? body.left : body.right);
                double y = points[2 * i + 1] - movedY - (ny > 0 ? body.top : body.bottom);
                pieces[count - 1].addFace(nx, ny, nx * x + ny * y);
            }
        }
    }

    @CanIgnoreReturnValue
    private boolean add(double left, double top, double right, double bottom) {
        double fromX = left - body.right;
        double fromY = top - body.bottom;
        double toX = right - body.left;
        double toY = bottom - body.top;
        if (count == limit
                || fromX - Math.max(0, movedX) > maxX
                || toX - Math.min(0, movedX) < minX
                || fromY - Math.max(0, movedY) > maxY
                || toY - Math.min(0, movedY) < minY) {
            return false;
        }
        if (count == pieces.length) {
            Piece[] old = pieces;
            pieces = new Piece[2 * count + 8];
            Arrays.setAll(pieces, i -> i < old.length ? old[i] : new Piece());
        }
        Piece piece = pieces[count++];
        piece.bound(fromX - movedX, fromY - movedY, toX - movedX, toY - movedY);
        piece.vx = movedX == 0 ? 0 : movedX / seconds;
        piece.vy = movedY == 0 ? 0 : movedY / seconds;
        piece.owner = owner;
        piece.oneWay = oneWay;
        piece.yields = yields;
        return true;
    }
}
