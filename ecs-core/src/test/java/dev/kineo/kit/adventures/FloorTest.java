package dev.kineo.kit.adventures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kineo.kit.adventures.internal.Floor;
import dev.kineo.scene.Polygon;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.prep.PreparedGeometry;
import org.locationtech.jts.geom.prep.PreparedGeometryFactory;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.distance.DistanceOp;

class FloorTest {
    private static final Polygon ROOM = Polygon.parse("0,0 10,0 10,10 0,10");
    private static final GeometryFactory SHAPES = new GeometryFactory();

    /** The plain search keeps this far from every edge, which closes all seams, and so its ways are a little longer. */
    private static final double MARGIN = 1e-5;

    @Test
    void aWayMayRunAlongAnEdgeAndStartOnOne() {
        Floor floor = new Floor(ROOM, List.of(Polygon.parse("2,2 8,2 8,9 2,9")));

        assertThat(floor.path(at(2, 3), at(8, 3))).containsExactly(at(2, 3), at(2, 2), at(8, 2), at(8, 3));
    }

    @Test
    void holesThatTouchAtAnEdgeOrAPointLeaveNoWay() {
        Polygon upper = Polygon.parse("4,-1 6,-1 6,5 4,5");
        for (String lower : List.of("4,5 6,5 6,11 4,11", "6,5 8,5 8,11 6,11", "5,5 7,11 3,11")) {
            assertThat(Floor.reaches(
                            new Floor(ROOM, List.of(upper, Polygon.parse(lower))).path(at(1, 5), at(9, 5)), at(9, 5)))
                    .as(lower)
                    .isFalse();
        }
    }

    @Test
    void aHoleThatTouchesTheWallAtAPointIsGoneRound() {
        Floor floor = new Floor(ROOM, List.of(Polygon.parse("5,0 6,4 4,4")));

        assertThat(floor.path(at(3, 0), at(7, 0))).containsExactly(at(3, 0), at(4, 4), at(6, 4), at(7, 0));
    }

    @Test
    void fromOutsideItFirstStepsOntoTheFloorAndWithNoFloorItStays() {
        assertThat(new Floor(ROOM, List.of()).path(at(-3, 2), at(5, 20)))
                .containsExactly(at(-3, 2), at(0, 2), at(5, 10));
        assertThat(new Floor(ROOM, List.of(ROOM)).path(at(1, 1), at(5, 5))).containsExactly(at(1, 1));
    }

    /** Corners lie on a coarse grid, so that holes often touch and overlap, and goals often lie on edges. */
    @Property(tries = 400, seed = "25")
    void aWayIsAsShortAsAPlainSearchFinds(@ForAll long seed) {
        Random random = new Random(seed);
        List<Polygon> holes =
                Stream.generate(() -> hole(random)).limit(1 + random.nextInt(7)).toList();
        Geometry free = shape(ROOM);
        for (Polygon hole : holes) {
            free = free.difference(BufferOp.bufferOp(
                    shape(hole),
                    MARGIN,
                    new BufferParameters(1, BufferParameters.CAP_FLAT, BufferParameters.JOIN_MITRE, 1e3)));
        }
        Vector2dc start = at(random.nextInt(21) / 2.0, random.nextInt(21) / 2.0);
        Vector2dc goal = at(random.nextInt(25) / 2.0 - 1, random.nextInt(25) / 2.0 - 1);
        List<Geometry> near = IntStream.range(0, free.getNumGeometries())
                .mapToObj(free::getGeometryN)
                .filter(part -> !part.isEmpty() && part.distance(point(start)) < 0.001)
                .toList();
        boolean atATouch = holes.stream()
                                .filter(hole -> shape(hole).distance(point(start)) < 0.001)
                                .count()
                        + (shape(ROOM).getBoundary().intersects(point(start)) ? 1 : 0)
                > 1;
        if (near.size() != 1 || atATouch) {
            return;
        }
        Geometry island = near.get(0);

        List<Vector2dc> way = new Floor(ROOM, holes).path(start, goal);

        Vector2dc end = way.get(way.size() - 1);
        assertThat(end.distance(goal)).isCloseTo(island.distance(point(goal)), within(0.01));
        assertThat(Floor.length(way)).isCloseTo(plainSearch(island, start, end), within(0.01));
    }

    /** Tries every pair of the corners, and then every order of them. */
    private static double plainSearch(Geometry island, Vector2dc start, Vector2dc end) {
        PreparedGeometry floor = PreparedGeometryFactory.prepare(island.buffer(MARGIN / 100));
        List<Coordinate> points = new ArrayList<>(List.of(
                DistanceOp.nearestPoints(island, point(start))[0], DistanceOp.nearestPoints(island, point(end))[0]));
        points.addAll(List.of(island.getCoordinates()));
        int count = points.size();
        double[][] lengths = new double[count][count];
        for (int i = 0; i < count; i++) {
            for (int j = 0; j < i; j++) {
                double straight = points.get(i).distance(points.get(j));
                lengths[i][j] = straight == 0
                                || floor.covers(
                                        SHAPES.createLineString(new Coordinate[] {points.get(i), points.get(j)}))
                        ? straight
                        : Double.POSITIVE_INFINITY;
                lengths[j][i] = lengths[i][j];
            }
        }
        for (int via = 0; via < count; via++) {
            for (int i = 0; i < count; i++) {
                for (int j = 0; j < count; j++) {
                    lengths[i][j] = Math.min(lengths[i][j], lengths[i][via] + lengths[via][j]);
                }
            }
        }
        // An end where edges touch is reached from whichever side is nearer.
        return IntStream.range(1, count)
                .filter(i -> points.get(i).distance(new Coordinate(end.x(), end.y())) < 0.002)
                .mapToDouble(i -> lengths[0][i])
                .min()
                .orElseThrow();
    }

    private static Polygon hole(Random random) {
        int x = random.nextInt(11) - 1;
        int y = random.nextInt(11) - 1;
        int right = x + 1 + random.nextInt(4);
        int bottom = y + 1 + random.nextInt(4);
        return switch (random.nextInt(3)) {
            case 0 -> Polygon.of(x, y, right, y, right, bottom, x, bottom);
            case 1 -> Polygon.of(x, y, x, bottom, right, y + random.nextInt(4));
            default -> Polygon.of(x, bottom, right, bottom, x + random.nextInt(4), y);
        };
    }

    private static Geometry shape(Polygon polygon) {
        return SHAPES.createPolygon(IntStream.rangeClosed(0, polygon.corners())
                .map(i -> i % polygon.corners())
                .mapToObj(i -> new Coordinate(polygon.x(i), polygon.y(i)))
                .toArray(Coordinate[]::new));
    }

    private static Geometry point(Vector2dc point) {
        return SHAPES.createPoint(new Coordinate(point.x(), point.y()));
    }

    private static Vector2dc at(double x, double y) {
        return new Vector2d(x, y);
    }
}
