package dev.kineo.kit.bodies.internal.sweep;

import org.jspecify.annotations.Nullable;

/** The floor that a body stands on, if any. Under a gravity that pulls upwards, that is a ceiling. */
final class Footing {
    /** A step of no more pixels than this is a joint, as between two shapes that were drawn by hand. */
    static final double LIP = 0.5;

    private final Obstacles obstacles;

    @Nullable
    Piece piece;

    int face;

    Footing(Obstacles obstacles) {
        this.obstacles = obstacles;
    }

    static boolean isFloor(Motion body, Piece piece, int face) {
        return body.gravity != 0 && piece.ny[face] * body.down() <= -Piece.FLOOR;
    }

    void standOn(Piece floor, int floorFace) {
        piece = floor;
        face = floorFace;
    }

    /** How far the floor goes down for each pixel to the right. */
    double slope(Piece floor) {
        return -floor.nx[face] / floor.ny[face];
    }

    /** Stands on the highest floor that is within a reach, and of several that are as high on the one that bears most of it. */
    void find(Motion body, Arc arc, double reach) {
        piece = null;
        double least = Double.POSITIVE_INFINITY;
        double widest = 0;
        for (int i = 0; i < obstacles.count; i++) {
            Piece other = obstacles.pieces[i];
            double overlap = other.overlap(arc);
            if (overlap > Piece.SKIN && !other.ignored && !(other.oneWay && body.gravity < 0)) {
                int surface = other.surface(arc, body.down());
                double height = other.height(surface, arc);
                boolean better = height < least - Piece.SKIN || (height <= least + Piece.SKIN && overlap > widest);
                if (better && Math.abs(height) <= reach && isFloor(body, other, surface) && isFree(body, arc, height)) {
                    standOn(other, surface);
                    least = height;
                    widest = overlap;
                }
            }
        }
        arc.y += piece == null ? 0 : least * body.down();
    }

    /** Steps onto a piece that has been walked into, if it is only a lip. */
    boolean climb(Motion body, Arc arc, Piece step) {
        int surface = step.surface(arc, body.down());
        double height = step.height(surface, arc);
        boolean lip = height < 0 && height >= -LIP && isFloor(body, step, surface) && isFree(body, arc, height);
        if (lip) {
            standOn(step, surface);
            arc.y += height * body.down();
        }
        return lip;
    }

    private boolean isFree(Motion body, Arc arc, double drop) {
        return drop == 0 || !obstacles.holds(arc.x, arc.y + drop * body.down(), arc.time);
    }
}
