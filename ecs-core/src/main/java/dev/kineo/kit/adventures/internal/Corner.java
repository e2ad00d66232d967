package dev.kineo.kit.adventures.internal;

import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.locationtech.jts.algorithm.CGAlgorithmsDD;

/**
 * The floor at one corner of its edge: the directions that turn left from the edge towards {@code next} to that towards {@code
 * previous}, both included. Where the edge touches itself, one point has several corners, and no way leads from one to another.
 */
record Corner(Vector2dc at, Vector2dc next, Vector2dc previous) {
    /** Which side of the line from a to b a point is on: 1 for the left, -1 for the right, and 0 for exactly on it. */
    static int side(Vector2dc a, Vector2dc b, Vector2dc point) {
        return CGAlgorithmsDD.orientationIndex(a.x(), a.y(), b.x(), b.y(), point.x(), point.y());
    }

    /** Whether it is wider than a straight line. A shortest way bends only round such corners. */
    boolean isReflex() {
        return side(at, next, previous) < 0;
    }

    /** Whether the straight way to a point begins on the floor. */
    boolean opensTo(Vector2dc point) {
        boolean leftOfNext = side(at, next, point) >= 0;
        boolean rightOfPrevious = side(at, previous, point) <= 0;
        return isReflex() ? leftOfNext || rightOfPrevious : leftOfNext && rightOfPrevious;
    }

    /** Whether the line from a point only grazes it, as a taut string does. */
    boolean isTangentFrom(Vector2dc point) {
        return side(point, at, next) * side(point, at, previous) >= 0;
    }

    /** A direction that leads onto the floor. */
    Vector2d inwards() {
        Vector2d one = new Vector2d(next).sub(at).normalize();
        Vector2d other = new Vector2d(previous).sub(at).normalize();
        return new Vector2d(other.y - one.y, one.x - other.x).normalize();
    }
}
