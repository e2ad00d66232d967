package dev.kineo.kit.bodies.internal.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.scene.Polygon;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix3x2d;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/** Throws boxes at random solids, and has JTS say whether any leg of any tick was ever inside one. */
class SweeperPropertiesTest {
    private static final double TICK = 1.0 / 120;
    private static final double ROOM = 400;
    private static final double MARGIN = 1e-3;
    private static final GeometryFactory JTS = new GeometryFactory();

    @Property(tries = 100, seed = "23")
    void noBodyEndsInASolidOrPassesThroughOne(@ForAll long seed) {
        Random random = new Random(seed);
        // On a coarse grid, corners meet exactly and gaps are exactly as wide as the body.
        double grid = random.nextBoolean() ? 20 : 1e-6;
        List<Block> blocks = room(random, grid, random.nextInt(3) == 0);
        Motion body = body(random, grid);
        Sweeper sweeper =
                new Sweeper(body, (left, top, right, bottom, into) -> blocks.forEach(block -> block.addTo(into)));
        double wanted = 0;
        for (int tick = 0; tick < 60; tick++) {
            if (tick % 12 == 0) {
                double speed = Math.pow(
                        10, random.nextInt(8) == 0 ? 4 + 8 * random.nextDouble() : 1 + 4 * random.nextDouble());
                wanted = speed * (random.nextBoolean() ? random.nextInt(3) - 1 : random.nextGaussian());
                body.vx = wanted;
                body.vy = speed * (random.nextBoolean() ? random.nextInt(3) - 1 : random.nextGaussian());
            }
            body.vx = body.drivenX ? wanted : body.vx;
            blocks.forEach(Block::move);
            boolean wasInside = body.crushed && !body.placed;
            sweeper.fly(TICK);
            if (body.placed
                    && (body.crushed || !new Envelope(0, ROOM, 0, ROOM).contains(body.trail.x(0), body.trail.y(0)))) {
                return;
            }
            body.placed = false;
            for (Block block : blocks) {
                if (block.isStill() || !(body.crushed || wasInside)) {
                    assertClear(body, block, tick);
                }
            }
        }
    }

    private static void assertClear(Motion body, Block block, int tick) {
        Trail trail = body.trail;
        for (int i = Math.max(1, trail.size() - 20); i < trail.size(); i++) {
            // Under gravity a leg bulges from its chord.
            double bulge = Math.abs(body.gravity) * TICK * TICK / 4;
            assertThat(block.meets(body, i - 1, i, MARGIN + bulge) || block.meets(body, i, i, MARGIN))
                    .as("leg %s of tick %s, to %s,%s, is in %s", i, tick, trail.x(i), trail.y(i), block.polygon)
                    .isFalse();
        }
        assertThat(List.of(body.x, body.y))
                .allSatisfy(place -> assertThat(place).isBetween(0.0, ROOM));
    }

    private static Motion body(Random random, double grid) {
        Motion body = new Motion();
        body.right = snap(10 + 20 * random.nextDouble(), grid / 2);
        body.left = -body.right;
        body.bottom = snap(10 + 20 * random.nextDouble(), grid / 2);
        body.top = -body.bottom;
        body.x = snap(ROOM * (0.2 + 0.6 * random.nextDouble()), grid / 2);
        body.y = snap(ROOM * (0.2 + 0.6 * random.nextDouble()), grid / 2);
        body.gravity = new double[] {0, 2000, 2000, 30_000, -2000}[random.nextInt(5)];
        body.bounce = new double[] {0, 0, 0.5, 1}[random.nextInt(4)];
        body.decay = random.nextInt(4) == 0 ? 10 * random.nextDouble() : 0;
        body.maxVy = random.nextInt(4) == 0 ? 900 : Double.POSITIVE_INFINITY;
        body.drivenX = random.nextInt(3) == 0;
        body.placed = true;
        return body;
    }

    /** Four thin walls, with boxes and stars between them. */
    private static List<Block> room(Random random, double grid, boolean moving) {
        List<Block> blocks = new ArrayList<>(List.of(
                new Block(box(-1, -1, ROOM + 2, 1)), new Block(box(-1, ROOM, ROOM + 2, 1)),
                new Block(box(-1, 0, 1, ROOM)), new Block(box(ROOM, 0, 1, ROOM))));
        while (blocks.size() < 14) {
            double x = snap(ROOM * random.nextDouble(), grid);
            double y = snap(ROOM * random.nextDouble(), grid);
            int corners = 3 + random.nextInt(6);
            double[] star = IntStream.range(0, corners)
                    .boxed()
                    .flatMapToDouble(i -> {
                        double angle = 2 * Math.PI * (i + 0.4 * random.nextDouble()) / corners;
                        double radius = 10 + 70 * random.nextDouble();
                        return DoubleStream.of(
                                x + snap(radius * Math.cos(angle), grid), y + snap(radius * Math.sin(angle), grid));
                    })
                    .toArray();
            try {
                Block block = new Block(
                        random.nextBoolean()
                                ? Polygon.of(star)
                                : box(x, y, snap(10 + 80 * random.nextDouble(), grid), Math.max(grid, 0.01)));
                if (moving && random.nextInt(3) == 0) {
                    block.stepX = random.nextInt(9) - 4;
                    block.stepY = 3 * random.nextGaussian();
                }
                blocks.add(block);
            } catch (IllegalArgumentException snappedOntoItself) {
                // Another is drawn.
            }
        }
        return blocks;
    }

    private static Polygon box(double x, double y, double width, double height) {
        return Polygon.of(x, y, x + width, y, x + width, y + height, x, y + height);
    }

    private static double snap(double value, double grid) {
        return Math.round(value / grid) * grid;
    }

    private static final class Block {
        final Polygon polygon;
        final Shape shape;
        final Geometry outline;
        final Matrix3x2d place = new Matrix3x2d();
        double stepX;
        double stepY;

        Block(Polygon polygon) {
            this.polygon = polygon;
            shape = new Shape(polygon);
            outline = JTS.createPolygon(IntStream.rangeClosed(0, polygon.corners())
                    .map(i -> i % polygon.corners())
                    .mapToObj(i -> new Coordinate(polygon.x(i), polygon.y(i)))
                    .toArray(Coordinate[]::new));
        }

        boolean isStill() {
            return stepX == 0 && stepY == 0;
        }

        void move() {
            place.m20 += stepX;
            place.m21 += stepY;
        }

        void addTo(Obstacles obstacles) {
            obstacles.from(0, stepX, stepY, false, false);
            obstacles.addShape(shape, place);
        }

        /** Whether the box, less a margin, is ever in this on its way from one point of its trail to another. */
        boolean meets(Motion body, int from, int to, double margin) {
            List<Coordinate> corners = new ArrayList<>();
            for (int point : new int[] {from, to}) {
                double x = body.trail.x(point) - place.m20 + stepX * (1 - body.trail.share(point));
                double y = body.trail.y(point) - place.m21 + stepY * (1 - body.trail.share(point));
                for (int i = 0; i < 4; i++) {
                    corners.add(new Coordinate(
                            x + (i < 2 ? body.left + margin : body.right - margin),
                            y + (i % 2 == 0 ? body.top + margin : body.bottom - margin)));
                }
            }
            Geometry swept = JTS.createMultiPointFromCoords(corners.toArray(Coordinate[]::new));
            return swept.getEnvelopeInternal().intersects(outline.getEnvelopeInternal())
                    && swept.convexHull().intersects(outline);
        }
    }
}
