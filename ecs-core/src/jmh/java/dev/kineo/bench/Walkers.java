package dev.kineo.bench;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.kit.Kit;
import dev.kineo.kit.bodies.*;
import dev.kineo.kit.maps.TileMaps;
import dev.kineo.scene.Filter;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.commons.io.file.PathUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * A step in which n bodies walk to and fro over the slopes of a tile map. The peer has a tenth as many, and takes ten steps, so
 * a ratio of 1 is linear. Beside them stand the same bodies asleep, asleep but for one, and none.
 */
@Workload("bodies")
@Warmup(iterations = 4, time = 1)
public class Walkers extends Timed {
    private static final int SIDE = 16;
    private static final int COLUMNS = 256;
    private static final int STOREYS = 20;
    private static final int FLIPPED = 0x80000000;

    @Param("2000")
    public int n;

    private final Kineo kineo = Kineo.builder().with(Kit.all()).build();
    private final List<Actor> walkers = new ArrayList<>();
    private int awake;

    @Setup
    public void setUp(BenchmarkParams params) throws IOException {
        kineo.adoptThread();
        Path folder = Files.createTempDirectory("walkers");
        TileMaps maps = kineo.service(TileMaps.class);
        maps.create("level", maps.load(writeMap(folder), Filter.NEAREST));
        PathUtils.deleteDirectory(folder);
        String contestant = contestant(params);
        int count = contestant.equals("asideNone") ? 0 : contestant.equals("aTenth") ? n / 10 : n;
        awake = contestant.equals("asideAsleep") ? 0 : contestant.equals("asideOneAwake") ? 1 : count;
        Random random = new Random(1);
        for (int i = 0; i < count; i++) {
            Body body = new Body(i < awake ? 60 + 100 * random.nextDouble() : 0, 0, 2000);
            body.bounce = i < awake ? 1 : 0;
            walkers.add(kineo.create()
                    .at(SIDE * (2 + 8 * random.nextInt(COLUMNS / 8)), SIDE * (4 * (i % STOREYS) + 3))
                    .size(12, 20)
                    .pivot(0.5, 1)
                    .with(body));
        }
        kineo.step(1);
    }

    @TearDown
    public void tearDown() {
        Stream<Body> bodies = walkers.stream().map(walker -> walker.get(Body.class));
        expect(
                "the count that walks on a floor",
                (double) bodies.filter(body -> body.onFloor && body.vx != 0).count(),
                awake,
                0);
    }

    @Benchmark
    public void kineo() {
        kineo.step(Contestant.STEP);
    }

    @Benchmark
    public void aTenth() {
        for (int i = 0; i < 10; i++) {
            kineo.step(Contestant.STEP);
        }
    }

    @Benchmark
    public void asideAsleep() {
        kineo.step(Contestant.STEP);
    }

    @Benchmark
    public void asideOneAwake() {
        kineo.step(Contestant.STEP);
    }

    @Benchmark
    public void asideNone() {
        kineo.step(Contestant.STEP);
    }

    /** Storeys between two walls, with a hump at every eighth cell. */
    private static Path writeMap(Path folder) throws IOException {
        ImageIO.write(
                new BufferedImage(2 * SIDE, SIDE, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("tiles.png").toFile());
        String cells = IntStream.range(0, COLUMNS * 4 * STOREYS)
                .mapToObj(cell -> {
                    int column = cell % COLUMNS;
                    int row = cell / COLUMNS % 4;
                    boolean hump = row == 2 && (column % 8 == 4 || column % 8 == 5);
                    return Integer.toUnsignedString(
                            row == 3 || column == 0 || column == COLUMNS - 1
                                    ? 1
                                    : !hump ? 0 : column % 8 == 4 ? 2 : 2 | FLIPPED);
                })
                .collect(Collectors.joining(","));
        return Files.writeString(folder.resolve("storeys.tmx"), """
                <map orientation="orthogonal" width="%s" height="%s" tilewidth="16" tileheight="16">
                  <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/>
                    <tile id="0"><properties><property name="solid" type="bool" value="true"/></properties></tile>
                    <tile id="1"><objectgroup><object x="0" y="0"><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
                  </tileset>
                  <layer name="ground" width="%1$s" height="%2$s"><data encoding="csv">%s</data></layer>
                </map>""".formatted(COLUMNS, 4 * STOREYS, cells));
    }
}
