package dev.kineo.action;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import org.joml.Vector2d;

/**
 * A way through points, which gives the place and the heading at any distance along it. {@link Actions#along} travels
 * it at an even speed. It is immutable, and a saved component may hold one.
 */
public sealed interface Route permits Polyline {
    /**
     * Straight from each point to the next, given as x and y in turn. A point may be repeated.
     *
     * @throws IllegalArgumentException if there are fewer than two, or a coordinate is not finite
     */
    static Route through(double... points) {
        return Polyline.of(points, 0, false);
    }

    /** This route's points with an arc at each corner, of this radius or the largest that fits. */
    Route rounded(double radius);

    /** A smooth curve through this route's points. If the last is the first, it is smooth there too. */
    Route smooth();

    /** The same way from its end back to its start. */
    Route reversed();

    /** How long it is, in pixels. */
    double length();

    /** The place so many pixels from its start, or the nearer end. Allocates nothing; returns dest. */
    @CanIgnoreReturnValue
    Vector2d placeAt(double distance, Vector2d dest);

    /** Which way it runs there, in degrees clockwise from the right: above -180, and up to 180. */
    double headingAt(double distance);

    /** How far a point is from the nearest place on it. */
    double distanceTo(double x, double y);

    /** Its course as x and y in turn, with curves as short straight pieces: what a canvas needs to draw it. */
    double[] points();
}
