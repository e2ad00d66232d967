package dev.kineo.bench;

import dev.kineo.kit.adventures.internal.Floor;
import dev.kineo.scene.Polygon;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * Finds the way from corner to corner of an area of n corners, whose holes are scattered diamonds. Beside it stands the
 * first walk after a hole has come or gone, which has to cut the area anew.
 */
@Workload("walk")
public class Walk extends Timed {
    private static final Polygon OUTLINE = Polygon.of(0, 0, 1300, 0, 1300, 1300, 0, 1300);
    private static final Vector2dc START = new Vector2d(5, 5);
    private static final Vector2dc GOAL = new Vector2d(1295, 1095);
    private static final int COLUMNS = 12;

    @Param("500")
    public int n;

    private final List<Polygon> holes = new ArrayList<>();
    private Floor floor;

    @Setup
    public void setUp() {
        Random random = new Random(1);
        for (int i = 0; i < n / 4 - 1; i++) {
            int row = i / COLUMNS;
            double x = 90 + 100 * (i % COLUMNS) + random.nextInt(20);
            double y = 90 + 100 * row + random.nextInt(20);
            holes.add(Polygon.of(x - 38, y, x, y - 38, x + 38, y, x, y + 38));
        }
        floor = new Floor(OUTLINE, holes);
    }

    @TearDown
    public void tearDown() {
        List<Vector2dc> way = kineo();
        expect("the way's end", way.get(way.size() - 1).x(), GOAL.x(), 0);
        expect("the way's length", Floor.length(way), 1.1 * START.distance(GOAL), 0.09);
    }

    @Benchmark
    public List<Vector2dc> kineo() {
        return floor.path(START, GOAL);
    }

    @Benchmark
    public List<Vector2dc> first() {
        return new Floor(OUTLINE, holes).path(START, GOAL);
    }
}
