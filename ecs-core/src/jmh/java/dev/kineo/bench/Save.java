package dev.kineo.bench;

import dev.kineo.Kineo;
import dev.kineo.scene.Property;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * Saves n two-state objects to a slot in memory and loads that, beside loading their scene into a new game. Each object is
 * half way through an eased move and a timer.
 */
@Workload("save")
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 1)
public class Save extends Timed {
    private static final int TIMINGS = 100;

    @Param({"10000", "100000"})
    public int n;

    private final Kineo game = Kineo.builder().build();
    private Path file = Path.of("");
    private double x;

    @Setup
    public void setUp(BenchmarkParams params) throws IOException {
        file = writeScene(n);
        if (contestant(params).equals("kineo")) {
            game.adoptThread();
            game.load(file);
            game.step(1);
            x = firstX();
            expect("the place half way", x, 75, 1e-9);
        }
    }

    @TearDown
    public void tearDown() throws IOException {
        Files.delete(file);
    }

    @Benchmark
    public void kineo() {
        game.saves().save("slot");
        game.find("o0").orElseThrow().set(Property.X, 0);
        game.saves().load("slot");
        game.step(0);
        expect("the place after a load", firstX(), x, 1e-9);
        expect("the count of moves and timers", game.census().appointments(), 2.0 * n, 0);
    }

    @Benchmark
    public Kineo sceneLoad() {
        Kineo fresh = Kineo.builder().build();
        fresh.load(file);
        fresh.step(0);
        expect("the count of objects", fresh.census().entities(), n, 0);
        return fresh;
    }

    /** Writes the scene to a temporary file. */
    static Path writeScene(int n) throws IOException {
        StringBuilder xml = new StringBuilder("<scene>\n<res id=\"dot\" color=\"#ffffff\" w=\"8\" h=\"8\"/>\n");
        for (int i = 0; i < n; i++) {
            xml.append("""
                    <obj id="o%d" x="%d" y="%d" res="dot">
                      <st id="going"> <timer tm="%d" go="resting"> <move dx="100" ease="quadOut"/> </timer> </st>
                      <st id="resting"> <click go="going"/> </st>
                    </obj>
                    """.formatted(i, i % 1000, i / 1000, 2000 + i % TIMINGS));
        }
        return Files.writeString(Files.createTempFile("kineo", ".xml"), xml.append("</scene>"));
    }

    private double firstX() {
        return game.find("o0").orElseThrow().get(Property.X);
    }
}
