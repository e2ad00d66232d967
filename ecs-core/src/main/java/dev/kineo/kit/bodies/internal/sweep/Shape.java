package dev.kineo.kit.bodies.internal.sweep;

import dev.kineo.scene.Bounds;
import dev.kineo.scene.Polygon;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A polygon as collisions use it. Each array is x, y, x, y and so on, clockwise on the screen. It is immutable. */
public final class Shape {
    /** An object's box, in the space in which that is the unit square. */
    public static final Shape BOX = new Shape(Polygon.of(0, 0, 1, 0, 1, 1, 0, 1));

    final double[] outline;
    final double[][] convexParts;
    /** Whether it is an upright rectangle. */
    final boolean isBox;

    final double left;
    final double top;
    final double right;
    final double bottom;

    public Shape(Polygon polygon) {
        outline = points(polygon);
        convexParts = polygon.convexParts().stream().map(Shape::points).toArray(double[][]::new);
        DoubleSummaryStatistics xs =
                IntStream.range(0, corners()).mapToDouble(this::x).summaryStatistics();
        DoubleSummaryStatistics ys =
                IntStream.range(0, corners()).mapToDouble(this::y).summaryStatistics();
        left = xs.getMin();
        top = ys.getMin();
        right = xs.getMax();
        bottom = ys.getMax();
        isBox = corners() == 4
                && IntStream.range(0, 4)
                        .allMatch(i -> (x(i) == xs.getMin() || x(i) == xs.getMax())
                                && (y(i) == ys.getMin() || y(i) == ys.getMax()));
    }

    public int convexParts() {
        return convexParts.length;
    }

    public void bounds(Bounds dest) {
        dest.left = left;
        dest.top = top;
        dest.right = right;
        dest.bottom = bottom;
    }

    public int corners() {
        return outline.length / 2;
    }

    public double x(int corner) {
        return outline[2 * corner];
    }

    public double y(int corner) {
        return outline[2 * corner + 1];
    }

    private static double[] points(Polygon polygon) {
        boolean clockwise = polygon.isClockwise();
        return IntStream.range(0, polygon.corners())
                .map(i -> clockwise ? i : polygon.corners() - 1 - i)
                .boxed()
                .flatMapToDouble(i -> DoubleStream.of(polygon.x(i), polygon.y(i)))
                .toArray();
    }
}
