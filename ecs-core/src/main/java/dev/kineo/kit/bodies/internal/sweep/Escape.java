package dev.kineo.kit.bodies.internal.sweep;

import org.joml.Vector2d;

/**
 * Takes a body that starts inside solids to the nearest free place that it finds. It tries stepping out of the deepest
 * piece again and again, which suits a corner, and going straight up, left, right and down, which suits a wall of tiles.
 */
final class Escape {
    private static final int MOST_NUDGES = 8;
    private static final int MOST_PIECES_CROSSED = 256;
    /** How far a solid that turns or grows may squeeze a body aside, beyond its own move. */
    private static final double MOST_SQUEEZED = 2;

    private final Obstacles obstacles;
    private final Vector2d best = new Vector2d();
    private double shortest;

    Escape(Obstacles obstacles) {
        this.obstacles = obstacles;
    }

    /** Moves the point, unless there is no way out. The obstacles must be gathered anew afterwards. */
    boolean free(Motion body, Arc arc, Surroundings world, double seconds) {
        double limit = Double.POSITIVE_INFINITY;
        for (int i = 0; i < obstacles.count && !body.placed; i++) {
            Piece piece = obstacles.pieces[i];
            if ((piece.vx != 0 || piece.vy != 0) && piece.holds(arc.x, arc.y, 0)) {
                limit = Math.min(limit, MOST_SQUEEZED + (Math.abs(piece.vx) + Math.abs(piece.vy)) * seconds);
            }
        }
        shortest = limit;
        march(arc, world, 0, -body.down());
        march(arc, world, -1, 0);
        march(arc, world, 1, 0);
        march(arc, world, 0, body.down());
        nudge(arc, world);
        if (shortest < limit) {
            arc.x = best.x;
            arc.y = best.y;
        }
        return shortest < limit;
    }

    private void nudge(Arc from, Surroundings world) {
        double x = from.x;
        double y = from.y;
        for (int step = 0; step < MOST_NUDGES; step++) {
            obstacles.gather(world, x, y, 0, 0, Integer.MAX_VALUE);
            double depth = 0;
            double outX = 0;
            double outY = 0;
            for (int i = 0; i < obstacles.count; i++) {
                Piece piece = obstacles.pieces[i];
                int face = piece.nearestFace(x, y, 0);
                if (piece.holds(x, y, 0) && -piece.distance(face, x, y, 0) > depth) {
                    depth = -piece.distance(face, x, y, 0);
                    outX = piece.nx[face];
                    outY = piece.ny[face];
                }
            }
            if (depth == 0) {
                // A slope is left straight up unless that is much further, so that what is set down on one keeps its x.
                offer(x, y, 1.6 * Vector2d.distance(x, y, from.x, from.y));
                return;
            }
            x += outX * depth;
            y += outY * depth;
        }
    }

    private void march(Arc from, Surroundings world, double towardsX, double towardsY) {
        double gone = 0;
        for (int step = 0; step < MOST_PIECES_CROSSED && gone < shortest; step++) {
            double x = from.x + towardsX * gone;
            double y = from.y + towardsY * gone;
            obstacles.gather(world, x, y, 0, 0, Integer.MAX_VALUE);
            double further = 0;
            for (int i = 0; i < obstacles.count; i++) {
                if (obstacles.pieces[i].holds(x, y, 0)) {
                    further = Math.max(further, wayOut(obstacles.pieces[i], x, y, towardsX, towardsY));
                }
            }
            if (further == 0) {
                offer(x, y, gone);
                return;
            }
            gone += further;
        }
    }

    private static double wayOut(Piece piece, double x, double y, double towardsX, double towardsY) {
        double way = Double.POSITIVE_INFINITY;
        for (int face = 0; face < piece.faces; face++) {
            double outwards = piece.nx[face] * towardsX + piece.ny[face] * towardsY;
            way = outwards > 0 ? Math.min(way, -piece.distance(face, x, y, 0) / outwards) : way;
        }
        return way;
    }

    private void offer(double x, double y, double distance) {
        if (distance < shortest) {
            shortest = distance;
            best.set(x, y);
        }
    }
}
