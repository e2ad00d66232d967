package dev.kineo.bench;

import dev.kineo.Kineo;
import dev.kineo.kit.maps.Maps;
import dev.kineo.kit.maps.TileMaps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.commons.io.file.PathUtils;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.xml.sax.SAXException;

/**
 * A scene with a {@link SampleMap} of n x n tiles in CSV, from bytes to started entities in a new game, beside the JDK's DOM
 * parser, which only reads the map's text. The aside has the cells in zlib.
 */
@Workload("map-load")
@Warmup(iterations = 2, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class MapLoad extends Timed {
    @Param({"1000", "3163"})
    public int n;

    private Path folder = Path.of("");
    private Path map = Path.of("");

    public static List<String> notes() throws IOException {
        List<String> notes = new ArrayList<>();
        for (int side : new int[] {1000, 3163}) {
            MapLoad load = new MapLoad();
            load.n = side;
            load.write(false);
            // What the first load of a process sets up or frees is not the map's.
            Heap.keptBy(load::kineo);
            notes.add("map-load keeps %d bytes for %d x %2$d tiles".formatted(Heap.keptBy(load::kineo), side));
            load.tearDown();
        }
        return notes;
    }

    @Setup
    public void setUp(BenchmarkParams params) throws IOException {
        write(contestant(params).equals("asideZlib"));
    }

    @TearDown
    public void tearDown() throws IOException {
        PathUtils.deleteDirectory(folder);
    }

    @Benchmark
    public Kineo kineo() {
        Kineo kineo = Kineo.builder().with(new Maps()).build();
        kineo.load(folder.resolve("scene.xml"));
        kineo.step(0);
        double last = n * SampleMap.SIDE - 1;
        expect(
                "whether the last cell is filled",
                Math.signum((double)
                        kineo.service(TileMaps.class).tile(kineo.find("level/0").orElseThrow(), last, last)),
                1,
                0);
        return kineo;
    }

    @Benchmark
    public Kineo asideZlib() {
        return kineo();
    }

    @Benchmark
    public Object dom() throws IOException, ParserConfigurationException, SAXException {
        return DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(map.toFile());
    }

    private void write(boolean compressed) throws IOException {
        folder = Files.createTempDirectory("kineo-bench");
        map = SampleMap.write(folder, n, compressed);
        Files.writeString(
                folder.resolve("scene.xml"),
                "<scene><res id='map' src='%s'/><obj id='level' res='map'/></scene>".formatted(map.getFileName()));
    }
}
