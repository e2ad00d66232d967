package dev.kineo.kit.adventures.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.algorithm.locate.SimplePointInAreaLocator;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Location;
import org.locationtech.jts.geom.Polygon;

/**
 * A connected piece of floor. Its edges run with the floor on their left, and every test of a side is exact, so a way may touch an
 * edge or run along it. A walker's own place is rounded, though, and may lie a hair outside; so a way is sought from and to a {@link
 * Spot}, which is a hair inside.
 */
final class Island {
    /** Points closer than this, in pixels, count as one. */
    static final double TOLERANCE = 1e-6;

    private static final double HAIR = 1e-8;

    final List<Corner> reflex = new ArrayList<>();

    private final Polygon shape;
    private final List<Edge> edges = new ArrayList<>();

    Island(Polygon shape) {
        this.shape = shape;
        List<Corner> ofRings = new ArrayList<>();
        for (int ring = -1; ring < shape.getNumInteriorRing(); ring++) {
            Coordinate[] points = (ring < 0 ? shape.getExteriorRing() : shape.getInteriorRingN(ring)).getCoordinates();
            // Adding 0 makes the two zeros equal.
            List<Vector2dc> all = Arrays.stream(points)
                    .<Vector2dc>map(point -> new Vector2d(point.x + 0.0, point.y + 0.0))
                    .distinct()
                    .collect(Collectors.toCollection(ArrayList::new));
            if (Orientation.isCCW(points) != (ring < 0)) {
                Collections.reverse(all);
            }
            for (int i = 0; i < all.size(); i++) {
                ofRings.add(new Corner(
                        all.get(i), all.get((i + 1) % all.size()), all.get((i + all.size() - 1) % all.size())));
            }
        }

        Map<Vector2dc, List<Corner>> byPoint = ofRings.stream().collect(Collectors.groupingBy(Corner::at));
        for (Corner corner : ofRings) {
            Corner narrowed = narrowed(corner, Objects.requireNonNull(byPoint.get(corner.at())));
            edges.add(new Edge(narrowed, byPoint.get(corner.at()).size() > 1));
            if (narrowed.isReflex()) {
                reflex.add(narrowed);
            }
        }
    }

    /** 0 for a point on it. */
    double distance(Vector2dc point) {
        return contains(point) ? 0 : distanceToEdge(point);
    }

    /** The points of it that are nearest to a point. There may be several. */
    List<Spot> nearest(Vector2dc point) {
        double distance = distanceToEdge(point);
        if (distance > HAIR && contains(point)) {
            return List.of(new Spot(point, point));
        }

        List<Spot> spots = new ArrayList<>();
        for (Edge edge : edges) {
            Vector2dc from = edge.corner.at();
            Vector2d foot = edge.foot(point);
            // The end of an edge is the corner of another.
            if (foot.distance(point) <= distance + TOLERANCE && foot.distance(edge.corner.next()) > TOLERANCE) {
                boolean atCorner = foot.distance(from) <= TOLERANCE;
                Vector2d inwards = atCorner
                        ? edge.corner.inwards()
                        : new Vector2d(
                                        from.y() - edge.corner.next().y(),
                                        edge.corner.next().x() - from.x())
                                .normalize();
                Vector2dc on = atCorner ? from : foot;
                spots.add(new Spot(
                        on.distance(point) <= TOLERANCE ? point : on,
                        inwards.mul(HAIR).add(on)));
            }
        }
        return spots;
    }

    /** Whether the straight way between two points stays on it, given that it does so as it leaves each. */
    boolean sees(Vector2dc a, Vector2dc b) {
        double left = Math.min(a.x(), b.x());
        double right = Math.max(a.x(), b.x());
        double top = Math.min(a.y(), b.y());
        double bottom = Math.max(a.y(), b.y());
        for (int i = 0; i < edges.size(); i++) {
            Corner corner = edges.get(i).corner;
            Vector2dc from = corner.at();
            Vector2dc to = corner.next();
            if (Math.max(from.x(), to.x()) < left
                    || Math.min(from.x(), to.x()) > right
                    || Math.max(from.y(), to.y()) < top
                    || Math.min(from.y(), to.y()) > bottom) {
                continue;
            }
            int side = Corner.side(a, b, from);
            if (side * Corner.side(a, b, to) < 0 && Corner.side(from, to, a) * Corner.side(from, to, b) < 0) {
                return false;
            }
            boolean onTheWay = side == 0
                    && from.x() >= left
                    && from.x() <= right
                    && from.y() >= top
                    && from.y() <= bottom
                    && from.distanceSquared(a) > 0
                    && from.distanceSquared(b) > 0;
            if (onTheWay && !passes(edges.get(i), a, b)) {
                return false;
            }
        }
        return true;
    }

    /** A way that goes over a point of the edge must come and go within one corner. */
    private boolean passes(Edge edge, Vector2dc a, Vector2dc b) {
        return (edge.shared
                        ? edges.stream().filter(other -> other.corner.at().equals(edge.corner.at()))
                        : Stream.of(edge))
                .anyMatch(other -> other.corner.opensTo(a) && other.corner.opensTo(b));
    }

    private boolean contains(Vector2dc point) {
        return SimplePointInAreaLocator.locatePointInPolygon(new Coordinate(point.x(), point.y()), shape)
                == Location.INTERIOR;
    }

    private double distanceToEdge(Vector2dc point) {
        double nearest = Double.POSITIVE_INFINITY;
        for (Edge edge : edges) {
            nearest = Math.min(nearest, edge.foot(point).distance(point));
        }
        return nearest;
    }

    /** Where rings touch, a corner ends at the first edge that it meets, whichever ring's that is. */
    private static Corner narrowed(Corner corner, List<Corner> atItsPoint) {
        Corner narrowest = corner;
        for (Corner other : atItsPoint) {
            narrowest = narrowest.opensTo(other.previous())
                    ? new Corner(corner.at(), corner.next(), other.previous())
                    : narrowest;
        }
        return narrowest;
    }

    /**
     * A point of an island.
     *
     * @param inside the same, or a hair further in if it is on the edge
     */
    record Spot(Vector2dc at, Vector2dc inside) {}

    /** The edge that leaves a corner. It is shared if other corners have the same point. */
    private record Edge(Corner corner, boolean shared) {
        Vector2d foot(Vector2dc point) {
            Vector2d along = new Vector2d(corner.next()).sub(corner.at());
            double share = ((point.x() - corner.at().x()) * along.x
                            + (point.y() - corner.at().y()) * along.y)
                    / along.lengthSquared();
            return along.mul(Math.max(0, Math.min(1, share))).add(corner.at());
        }
    }
}
