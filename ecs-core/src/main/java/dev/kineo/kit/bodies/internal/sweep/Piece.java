package dev.kineo.kit.bodies.internal.sweep;

import java.util.Arrays;

/**
 * The places at which a body's pivot would put its box into one convex part of a solid. They lie behind all of some
 * faces, each a line with a normal that points out. The first four faces are the piece's bounds.
 */
final class Piece {
    /** How deep a point may be in a piece without being in it. */
    static final double SKIN = 1e-6;
    /** How far off a face rounding may leave a point that is on it. */
    static final double SLACK = 1e-4;
    /** The cosine of 50 degrees, less a little for a slope that was typed to be just that. */
    static final double FLOOR = 0.6427;

    static final int TOP = 0;
    static final int BOTTOM = 1;
    static final int LEFT = 2;
    static final int RIGHT = 3;
    static final int NONE = -1;

    /** A distance that is only rounding. */
    private static final double DUST = 1e-9;

    double[] nx = {0, 0, -1, 1, 0, 0, 0};
    double[] ny = {-1, 1, 0, 0, 0, 0, 0};
    /** For each face, the normal times any of its points, at the start of the tick. */
    double[] offset = new double[nx.length];

    int faces;
    double vx;
    double vy;
    int owner;
    boolean oneWay;
    /** Whether it is a body, which can be pushed. */
    boolean yields;
    /** Whether it stops nothing for the rest of this flight. */
    boolean ignored;
    /** The face through which {@link #entry} found the way in. */
    int entered;

    void bound(double left, double top, double right, double bottom) {
        offset[TOP] = -top;
        offset[BOTTOM] = bottom;
        offset[LEFT] = -left;
        offset[RIGHT] = right;
        faces = 4;
        ignored = false;
    }

    void addFace(double normalX, double normalY, double at) {
        if (faces == nx.length) {
            nx = Arrays.copyOf(nx, 2 * faces);
            ny = Arrays.copyOf(ny, 2 * faces);
            offset = Arrays.copyOf(offset, 2 * faces);
        }
        nx[faces] = normalX;
        ny[faces] = normalY;
        offset[faces++] = at;
    }

    /** How far a point is in front of a face. */
    double distance(int face, double x, double y, double time) {
        return nx[face] * x + ny[face] * y - offset[face] - speed(face) * time;
    }

    double distance(int face, Arc arc) {
        return distance(face, arc.x, arc.y, arc.time);
    }

    /** How fast a face moves outwards. */
    double speed(int face) {
        return nx[face] * vx + ny[face] * vy;
    }

    /** How fast a point leaves a face. */
    double parting(int face, Arc arc) {
        return nx[face] * (arc.vx - vx) + ny[face] * (arc.vy - vy);
    }

    double acceleration(int face, Arc arc) {
        return nx[face] * arc.ax + ny[face] * arc.ay;
    }

    /** The face that a point is least deep behind. */
    int nearestFace(double x, double y, double time) {
        int nearest = 0;
        double most = distance(0, x, y, time);
        for (int face = 1; face < faces; face++) {
            double distance = distance(face, x, y, time);
            if (distance > most) {
                most = distance;
                nearest = face;
            }
        }
        return nearest;
    }

    /** Whether a point is where it may not be. */
    boolean holds(double x, double y, double time) {
        if (oneWay || ignored) {
            return false;
        }
        for (int face = 0; face < faces; face++) {
            if (distance(face, x, y, time) >= -SKIN) {
                return false;
            }
        }
        return true;
    }

    /** Whether a point rests against a face that has this normal, and not just at its end. */
    boolean isAgainst(double normalX, double normalY, Arc arc) {
        boolean against = false;
        for (int face = 0; face < faces; face++) {
            double distance = distance(face, arc);
            if (nx[face] == normalX && ny[face] == normalY && Math.abs(distance) <= SLACK) {
                against = true;
            } else if (distance >= -SKIN) {
                return false;
            }
        }
        return against;
    }

    /** The time from now at which a point gets through the skin, if that is before a limit, and else the limit. */
    double entry(Arc arc, double limit) {
        double clearance = Double.NEGATIVE_INFINITY;
        for (int face = 0; face < faces; face++) {
            double distance = distance(face, arc);
            double closing = Math.min(0, parting(face, arc)) + Math.min(0, acceleration(face, arc)) * limit;
            if (distance + closing * limit > -SKIN / 2) {
                return limit;
            }
            clearance = Math.max(clearance, distance);
        }
        if (clearance < -SLACK) {
            // A point that is inside, as in a one-way solid, can only hit it after it has come out.
            clearance = 0;
        }
        // Where rounding has put the point just through the skin, the skin begins there.
        double skin = clearance < -SKIN ? SKIN - clearance : SKIN;
        double first = limit;
        for (int face = 0; face < faces; face++) {
            if (!oneWay || ny[face] <= -FLOOR) {
                double time = Arc.timeToFall(distance(face, arc) + skin, parting(face, arc), acceleration(face, arc));
                if (time < first && isBehindOthers(face, arc, time, skin)) {
                    first = time;
                    entered = face;
                }
            }
        }
        return first;
    }

    /** The time from now at which a point that gets through the skin at a later time meets the face itself. */
    double contact(int face, Arc arc, double entry) {
        double distance = distance(face, arc);
        double parting = parting(face, arc);
        return distance <= DUST && parting <= DUST
                ? 0
                : Math.min(entry, Arc.timeToFall(distance, parting, acceleration(face, arc)));
    }

    /** The time from now at which a point that slides along a face is just past its end. */
    double exit(int along, Arc arc) {
        double first = Arc.NEVER;
        for (int face = 0; face < faces; face++) {
            if (face != along) {
                double room = Math.max(0, 2 * SKIN - distance(face, arc));
                first = Math.min(first, Arc.timeToFall(room, -parting(face, arc), -acceleration(face, arc)));
            }
        }
        return first;
    }

    /** Puts a point that has all but reached a face onto it. */
    void settle(int face, Arc arc, boolean moved) {
        double distance = distance(face, arc);
        if (Math.abs(distance) <= SLACK && (moved || Math.abs(distance) > DUST)) {
            double at = offset[face] + speed(face) * arc.time;
            arc.x = ny[face] == 0 ? at * nx[face] : arc.x - nx[face] * distance;
            arc.y = nx[face] == 0 ? at * ny[face] : arc.y - ny[face] * distance;
        }
    }

    /** The face that a point would land on if it fell from far above, where {@code down} is 1, or from below. */
    int surface(Arc arc, double down) {
        int surface = NONE;
        for (int face = 0; face < faces; face++) {
            if (ny[face] * down < 0 && (surface == NONE || height(face, arc) > height(surface, arc))) {
                surface = face;
            }
        }
        return surface;
    }

    /** How far a point is straight above a face that looks up, or below one that looks down. */
    double height(int face, Arc arc) {
        double height = distance(face, arc) / Math.abs(ny[face]);
        return Math.abs(height) <= DUST ? 0 : height;
    }

    /** How far a point is inside the nearer of the left and right bounds. */
    double overlap(Arc arc) {
        return -Math.max(distance(LEFT, arc), distance(RIGHT, arc));
    }

    private boolean isBehindOthers(int entry, Arc arc, double time, double skin) {
        for (int face = 0; face < faces; face++) {
            double distance = distance(face, arc) + (parting(face, arc) + acceleration(face, arc) * time / 2) * time;
            // Through a very corner, each of two faces could otherwise leave the hit to the other.
            if (face != entry && distance > -0.75 * skin) {
                return false;
            }
        }
        return true;
    }
}
