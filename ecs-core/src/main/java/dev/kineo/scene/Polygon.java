package dev.kineo.scene;

import dev.kineo.internal.util.Require;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Literals;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.algorithm.PointLocation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.CoordinateList;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.operation.valid.IsValidOp;
import org.locationtech.jts.operation.valid.TopologyValidationError;
import org.locationtech.jts.triangulate.polygon.ConstrainedDelaunayTriangulator;

/** An outline that does not cross or touch itself, in pixels. It may be concave, and go round either way. It is immutable. */
public final class Polygon implements Immutable {
    /** The corners, with the first again at the end. */
    private final Coordinate[] ring;

    private Polygon(Coordinate[] ring) {
        this.ring = ring;
    }

    /**
     * From its corners in order, as x, y, x, y and so on. A corner that repeats the one before it, or the first at the end, is left out.
     *
     * @throws IllegalArgumentException if there are under three corners, they lie on one line, or the outline crosses or touches itself
     */
    public static Polygon of(double... points) {
        if (points.length % 2 != 0) {
            throw new IllegalArgumentException("a polygon needs a y for each x, but has " + points.length + " numbers");
        }
        CoordinateList corners = new CoordinateList();
        for (int i = 0; i < points.length; i += 2) {
            corners.add(
                    new Coordinate(Require.finite("x", points[i]) + 0.0, Require.finite("y", points[i + 1]) + 0.0),
                    false);
        }
        corners.closeRing();
        Coordinate[] ring = corners.toCoordinateArray();
        if (Arrays.stream(ring)
                .allMatch(corner ->
                        ring.length < 4 || Orientation.index(ring[0], ring[1], corner) == Orientation.COLLINEAR)) {
            throw new IllegalArgumentException(
                    "the polygon has no area; give three or more points that are not on one line");
        }
        TopologyValidationError fault = new IsValidOp(new GeometryFactory().createPolygon(ring)).getValidationError();
        if (fault != null) {
            throw new IllegalArgumentException(
                    "the polygon crosses itself at %s; put its points in order round its outline"
                            .formatted(shown(fault.getCoordinate())));
        }
        return new Polygon(ring);
    }

    /**
     * From pairs with spaces between them, as XML has them: {@code 0,0 100,-50 100,0}.
     *
     * @throws IllegalArgumentException if the text is no such list, or {@link #of} refuses it
     */
    public static Polygon parse(String text) {
        double[] points;
        try {
            points = Literals.points(text.strip());
        } catch (IllegalArgumentException refused) {
            throw new IllegalArgumentException(Diagnostics.quote(text) + " " + refused.getMessage(), refused);
        }
        return of(points);
    }

    /** How many corners it has. */
    public int corners() {
        return ring.length - 1;
    }

    /** Of a corner, counted from 0. */
    public double x(int corner) {
        return ring[Objects.checkIndex(corner, corners())].x;
    }

    /** Of a corner, counted from 0. */
    public double y(int corner) {
        return ring[Objects.checkIndex(corner, corners())].y;
    }

    /** Whether a point is inside it, or on its outline. */
    public boolean contains(double x, double y) {
        return PointLocation.isInRing(new Coordinate(x, y), ring);
    }

    /** Whether its corners go clockwise on the screen, where y runs down. */
    public boolean isClockwise() {
        return Orientation.isCCW(ring);
    }

    /** Convex polygons that together make this one: itself if it is convex, and else triangles. */
    public List<Polygon> convexParts() {
        int inwards = isClockwise() ? Orientation.CLOCKWISE : Orientation.COUNTERCLOCKWISE;
        if (IntStream.range(0, corners())
                .noneMatch(i -> Orientation.index(ring[i], ring[i + 1], ring[(i + 2) % corners()]) == inwards)) {
            return List.of(this);
        }
        org.locationtech.jts.geom.Geometry triangles =
                ConstrainedDelaunayTriangulator.triangulate(new GeometryFactory().createPolygon(ring));
        return IntStream.range(0, triangles.getNumGeometries())
                .mapToObj(i -> new Polygon(triangles.getGeometryN(i).getCoordinates()))
                .toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Polygon polygon && Arrays.equals(ring, polygon.ring);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(ring);
    }

    /** Its corners, exactly, as {@link #parse} reads them. */
    @Override
    public String toString() {
        return Arrays.stream(ring, 0, corners())
                .map(corner -> exact(corner.x) + "," + exact(corner.y))
                .collect(Collectors.joining(" "));
    }

    private static String shown(Coordinate point) {
        return exact(Math.rint(point.x * 100) / 100) + "," + exact(Math.rint(point.y * 100) / 100);
    }

    private static String exact(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
