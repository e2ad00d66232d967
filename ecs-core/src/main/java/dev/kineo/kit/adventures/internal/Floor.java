package dev.kineo.kit.adventures.internal;

import dev.kineo.scene.Immutable;
import dev.kineo.scene.Polygon;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Where walkers can be: an outline less its holes, which may cut it into several islands. */
public final class Floor implements Immutable {
    private final List<Island> islands = new ArrayList<>();

    /** Holes may overlap each other and the outline. What is left between two that touch has no width, and is no floor. */
    public Floor(Polygon outline, List<Polygon> holes) {
        Geometry whole = shapeOf(outline);
        Geometry left = holes.isEmpty()
                ? whole
                : OverlayNGRobust.overlay(
                        whole,
                        OverlayNGRobust.union(holes.stream().map(Floor::shapeOf).toList()),
                        OverlayNG.DIFFERENCE);
        for (Object part : PolygonExtracter.getPolygons(left.norm())) {
            if (part instanceof org.locationtech.jts.geom.Polygon polygon && !polygon.isEmpty()) {
                islands.add(new Island(polygon));
            }
        }
    }

    /**
     * The corners of a shortest way, from the start to the goal or else to the nearest point that can be reached. From a start that
     * is off the floor it first goes straight to the nearest point of that. With no floor at all it is only the start.
     */
    public List<Vector2dc> path(Vector2dc start, Vector2dc goal) {
        double nearest = islands.stream()
                .mapToDouble(island -> island.distance(start))
                .min()
                .orElse(0);
        // Islands may touch at the very point where the walker stands.
        List<Vector2dc> way = islands.stream()
                .filter(island -> island.distance(start) <= nearest + Island.TOLERANCE)
                .map(island -> new PathSearch(island, island.nearest(start), island.nearest(goal)).run())
                .filter(found -> !found.isEmpty())
                .min(Comparator.comparingDouble(
                        found -> found.get(found.size() - 1).distance(goal)))
                .orElse(List.of());

        List<Vector2dc> corners = new ArrayList<>(List.of(new Vector2d(start)));
        for (Vector2dc corner : way) {
            if (corner.distance(corners.get(corners.size() - 1)) > Island.TOLERANCE) {
                corners.add(corner);
            }
        }
        return corners;
    }

    /** Whether a way that was found earlier still lies on the floor. */
    public boolean isClear(List<Vector2dc> way) {
        for (int i = 1; i < way.size(); i++) {
            Vector2dc from = way.get(i - 1);
            List<Vector2dc> now = path(from, way.get(i));
            if (!reaches(now, way.get(i)) || length(now) > from.distance(way.get(i)) + Island.TOLERANCE) {
                return false;
            }
        }
        return true;
    }

    public static boolean reaches(List<Vector2dc> way, Vector2dc goal) {
        return way.get(way.size() - 1).distance(goal) <= 2 * Island.TOLERANCE;
    }

    public static double length(List<Vector2dc> way) {
        double length = 0;
        for (int i = 1; i < way.size(); i++) {
            length += way.get(i).distance(way.get(i - 1));
        }
        return length;
    }

    private static Geometry shapeOf(Polygon polygon) {
        Coordinate[] ring = new Coordinate[polygon.corners() + 1];
        Arrays.setAll(ring, i -> new Coordinate(polygon.x(i % polygon.corners()), polygon.y(i % polygon.corners())));
        return new GeometryFactory().createPolygon(ring);
    }
}
