package dev.kineo.bench;

import dev.kineo.Checkpoint;
import dev.kineo.Kineo;
import dev.kineo.scene.Property;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.*;

/**
 * Takes a checkpoint of the scene of {@link Save} and restores another, beside a save and a load. The two are half a
 * second apart, so every restore moves every object. The asides are the two halves.
 */
@Workload("checkpoint")
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 3, time = 1)
public class CheckpointAndRestore extends Timed {
    @Param({"100", "10000"})
    public int n;

    private final Kineo game = Kineo.builder().build();
    private Checkpoint early;
    private Checkpoint late;
    private Path file;

    @Setup
    public void setUp() throws IOException {
        file = Save.writeScene(n);
        game.adoptThread();
        game.load(file);
        game.step(0.5);
        early = game.checkpoint();
        game.step(0.5);
        late = game.checkpoint();
    }

    @TearDown
    public void tearDown() throws IOException {
        Files.delete(file);
        game.restore(early);
        expect("the place at a quarter", game.find("o0").orElseThrow().get(Property.X), 43.75, 1e-9);
        game.restore(late);
        expect("the place half way", game.find("o0").orElseThrow().get(Property.X), 75, 1e-9);
        expect("the count of moves and timers", game.census().appointments(), 2.0 * n, 0);
    }

    @Benchmark
    public void kineo() {
        if (game.time() == late.time()) {
            late = game.checkpoint();
        } else {
            early = game.checkpoint();
        }
        asideRestore();
    }

    @Benchmark
    public Checkpoint asideCopy() {
        return game.checkpoint();
    }

    @Benchmark
    public void asideRestore() {
        game.restore(game.time() == late.time() ? early : late);
    }

    @Benchmark
    public void saveAndLoad() {
        game.saves().save("slot");
        game.saves().load("slot");
        game.step(0);
    }
}
