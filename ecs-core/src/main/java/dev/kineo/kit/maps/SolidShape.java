package dev.kineo.kit.maps;

import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;

/** A solid polygon of a tile, with the tile's flips applied. Its corners are in order round it, either way, and it may be
 * concave. They are pixels from the top left corner of the tile's cell, and may lie outside the cell.
 */
public final class SolidShape {
    private final double[] points;
    private final double left;
    private final double top;
    private final double right;
    private final double bottom;
    private final boolean box;

    /** Of three or more corners, given as x and y in turn. */
    public SolidShape(double... points) {
        if (points.length < 6 || points.length % 2 != 0) {
            throw new IllegalArgumentException("points must be 3 or more pairs, but are " + points.length + " numbers");
        }
        this.points = points.clone();
        DoubleSummaryStatistics xs =
                IntStream.range(0, corners()).mapToDouble(this::x).summaryStatistics();
        DoubleSummaryStatistics ys =
                IntStream.range(0, corners()).mapToDouble(this::y).summaryStatistics();
        left = xs.getMin();
        top = ys.getMin();
        right = xs.getMax();
        bottom = ys.getMax();
        box = corners() == 4
                && IntStream.range(0, 4)
                        .allMatch(i -> (x(i) == x((i + 1) % 4)) != (y(i) == y((i + 1) % 4))
                                && x(i) != x((i + 2) % 4)
                                && y(i) != y((i + 2) % 4));
    }

    /** How many corners it has. */
    public int corners() {
        return points.length / 2;
    }

    /** Of a corner, counted from 0. */
    public double x(int corner) {
        return points[2 * corner];
    }

    /** Of a corner, counted from 0. */
    public double y(int corner) {
        return points[2 * corner + 1];
    }

    /** The least x. */
    public double left() {
        return left;
    }

    /** The least y. */
    public double top() {
        return top;
    }

    /** The greatest x. */
    public double right() {
        return right;
    }

    /** The greatest y. */
    public double bottom() {
        return bottom;
    }

    /** Whether it is an upright rectangle. */
    public boolean isBox() {
        return box;
    }
}
