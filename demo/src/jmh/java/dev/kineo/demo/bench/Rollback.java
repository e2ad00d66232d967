package dev.kineo.demo.bench;

import dev.kineo.Checkpoint;
import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.bench.Timed;
import dev.kineo.bench.Workload;
import dev.kineo.demo.shooter.Shooter;
import dev.kineo.load.ClassPath;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.Blackhole;

/**
 * Goes back n frames of Night Patrol and plays them again, beside playing those same frames, half a minute into its
 * recorded play. An aside also takes a checkpoint after each frame, as a network game would.
 */
@Workload("rollback")
@Warmup(iterations = 12, time = 1)
@Measurement(iterations = 3, time = 1)
public class Rollback extends Timed {
    private static final double FRAME = 1 / 60.0;

    @Param("8")
    public int n;

    private final InputScript script =
            InputScript.read(ClassPath.of(Shooter.class, "/dev/kineo/demo/games/shooter/play.txt"));
    private final Kineo game = Shooter.start(Kineo.builder().seed(script.seed().orElseThrow()));
    private Checkpoint start;
    private boolean restoresUntimed;
    private double end;
    private double places;

    @Setup
    public void setUp(BenchmarkParams params) {
        game.adoptThread();
        game.variable("lives", 99);
        game.replay(script);
        game.step(30);
        start = game.checkpoint();
        restoresUntimed = contestant(params).equals("play");
        play();
        end = game.time();
        places = places();
    }

    @Setup(Level.Invocation)
    public void prepare() {
        if (restoresUntimed) {
            game.restore(start);
        }
    }

    @TearDown
    public void tearDown() {
        expect("the time after the frames", game.time(), end, 0);
        expect("the sum of the places", places(), places, 0);
    }

    @Benchmark
    public void kineo() {
        game.restore(start);
        play();
    }

    @Benchmark
    public void play() {
        for (int frame = 0; frame < n; frame++) {
            game.step(FRAME);
        }
    }

    @Benchmark
    public void asideWithCheckpoints(Blackhole sink) {
        game.restore(start);
        for (int frame = 0; frame < n; frame++) {
            game.step(FRAME);
            sink.consume(game.checkpoint());
        }
    }

    private double places() {
        return game.find("field").orElseThrow().children().stream()
                .mapToDouble(actor -> actor.x() + actor.y())
                .sum();
    }
}
