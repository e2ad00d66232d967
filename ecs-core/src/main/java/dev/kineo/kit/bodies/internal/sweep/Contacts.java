package dev.kineo.kit.bodies.internal.sweep;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Arrays;
import org.joml.Vector2d;

/** The faces that a body is against, other than the floor that it stands on, and the speeds that they allow it. */
final class Contacts {
    /** A body is squeezed out from between two solids at no more than this many times the speed at which they close. */
    private static final double MOST_LEVERAGE = 10;

    Piece[] pieces = {};
    int[] faces = {};
    int count;

    /** For each contact, the least speed along its normal. */
    private double[] least = {};

    private double tolerance;

    /** Whether a face is too steep to be a floor or a ceiling. */
    static boolean isWall(Piece piece, int face) {
        return Math.abs(piece.ny[face]) < Piece.FLOOR;
    }

    /** Adds a face, in place of any other of its piece. */
    void add(Piece piece, int face) {
        int index = indexOf(piece);
        if (index < 0) {
            index = count++;
            if (index == pieces.length) {
                pieces = Arrays.copyOf(pieces, 2 * count);
                faces = Arrays.copyOf(faces, 2 * count);
                least = new double[2 * count];
            }
        }
        pieces[index] = piece;
        faces[index] = face;
    }

    void remove(int index) {
        count--;
        System.arraycopy(pieces, index + 1, pieces, index, count - index);
        System.arraycopy(faces, index + 1, faces, index, count - index);
    }

    int indexOf(Piece piece) {
        int index = count - 1;
        while (index >= 0 && pieces[index] != piece) {
            index--;
        }
        return index;
    }

    /** Whether a point stays on a contact's face, rather than leaving it. */
    boolean isTight(int index, Arc arc) {
        Piece piece = pieces[index];
        return piece.parting(faces[index], arc) <= tolerance(arc.vx, arc.vy) + tolerance(piece.vx, piece.vy);
    }

    /**
     * Changes a speed as little as will keep a point out of the faces. Returns false if they leave it no way.
     *
     * @param sideways whether walls change only the horizontal part
     */
    boolean limitSpeed(Vector2d speed, boolean sideways) {
        for (int i = 0; i < count; i++) {
            least[i] = pieces[i].speed(faces[i]);
        }
        return limit(speed, sideways);
    }

    /** Takes from a vector what goes into the faces that a point stays on, as if those stood still. */
    void block(Vector2d vector, Arc arc, boolean sideways) {
        for (int i = 0; i < count; i++) {
            least[i] = isTight(i, arc) ? 0 : Double.NEGATIVE_INFINITY;
        }
        limit(vector, sideways);
    }

    /** The horizontal speed over a floor that is nearest to the one wanted, or NaN if there is none. */
    double limitWalk(double wanted, Piece floor, double slope) {
        double low = Double.NEGATIVE_INFINITY;
        double high = Double.POSITIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            Piece piece = pieces[i];
            double away = away(i, slope);
            double closing = piece.nx[faces[i]] * (piece.vx - floor.vx) + piece.ny[faces[i]] * (piece.vy - floor.vy);
            double apart = Math.abs(piece.vx - floor.vx) + Math.abs(piece.vy - floor.vy);
            if (closing > tolerance(floor.vx, floor.vy) + MOST_LEVERAGE * apart * Math.abs(away)) {
                return Double.NaN;
            }
            low = away > 0 ? Math.max(low, closing / away) : low;
            high = away < 0 ? Math.min(high, closing / away) : high;
        }
        return low > high + tolerance(low, high) ? Double.NaN : Math.max(low, Math.min(high, wanted));
    }

    /** How fast a walk to the right along a slope takes a point from a contact's face. */
    double away(int index, double slope) {
        return pieces[index].nx[faces[index]] + pieces[index].ny[faces[index]] * slope;
    }

    /** In a plane, the answer is the vector itself, or lies on one face, or where two meet. */
    @CanIgnoreReturnValue
    private boolean limit(Vector2d vector, boolean sideways) {
        double x = vector.x;
        double y = vector.y;
        double fastest = 0;
        for (int i = 0; i < count; i++) {
            fastest = Math.max(fastest, Double.isFinite(least[i]) ? Math.abs(least[i]) : 0);
        }
        tolerance = tolerance(x, y) + tolerance(fastest, 0);
        if (allows(x, y)) {
            return true;
        }
        for (int i = 0; i < count; i++) {
            double nx = pieces[i].nx[faces[i]];
            double ny = pieces[i].ny[faces[i]];
            double lack = least[i] - nx * x - ny * y;
            boolean across = sideways && isWall(pieces[i], faces[i]);
            if (lack > 0
                    && offer(vector, across ? (least[i] - ny * y) / nx : x + nx * lack, across ? y : y + ny * lack)) {
                return true;
            }
        }
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            for (int j = 0; j < i; j++) {
                double ix = pieces[i].nx[faces[i]];
                double iy = pieces[i].ny[faces[i]];
                double jx = pieces[j].nx[faces[j]];
                double jy = pieces[j].ny[faces[j]];
                double cornerX = (least[i] * jy - least[j] * iy) / (ix * jy - iy * jx);
                double cornerY = (least[j] * ix - least[i] * jx) / (ix * jy - iy * jx);
                double change = Math.abs(cornerX - x) + Math.abs(cornerY - y);
                if (change < nearest
                        && Math.abs(cornerX) + Math.abs(cornerY) <= MOST_LEVERAGE * fastest
                        && offer(vector, cornerX, cornerY)) {
                    nearest = change;
                }
            }
        }
        return nearest < Double.POSITIVE_INFINITY || offer(vector, 0, 0);
    }

    private boolean offer(Vector2d vector, double x, double y) {
        boolean allowed = allows(x, y);
        if (allowed) {
            // Adding 0 makes a negative zero positive.
            vector.set(x + 0.0, y + 0.0);
        }
        return allowed;
    }

    private boolean allows(double x, double y) {
        for (int i = 0; i < count; i++) {
            if (pieces[i].nx[faces[i]] * x + pieces[i].ny[faces[i]] * y < least[i] - tolerance) {
                return false;
            }
        }
        return true;
    }

    private static double tolerance(double x, double y) {
        return 1e-10 + 1e-13 * (Math.abs(x) + Math.abs(y));
    }

    /** Whether a face that a point stays on looks upwards. */
    boolean holdUp(Arc arc) {
        for (int i = 0; i < count; i++) {
            if (pieces[i].ny[faces[i]] < 0 && isTight(i, arc)) {
                return true;
            }
        }
        return false;
    }
}
