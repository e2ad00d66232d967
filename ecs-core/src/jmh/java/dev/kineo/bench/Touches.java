package dev.kineo.bench;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.kit.Kit;
import dev.kineo.kit.bodies.*;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * A step in which n bullets, moved by actions, meet a tenth as many foes, on an area that grows with n. The peer asks {@code
 * overlaps} of every pair once in the step, where Kineo looks at both of its ticks.
 */
@Workload("touches")
@Warmup(iterations = 4, time = 1)
public class Touches extends Timed {
    @Param({"2000", "20000"})
    public int n;

    private final Kineo kineo = Kineo.builder().with(Kit.all()).build();
    private final List<Actor> bullets = new ArrayList<>();
    private final List<Actor> foes = new ArrayList<>();
    private long hits;

    @Setup
    public void setUp(BenchmarkParams params) {
        kineo.adoptThread();
        boolean tagged = contestant(params).equals("kineo");
        Random random = new Random(1);
        double side = Math.sqrt(1000.0 * n);
        for (int i = 0; i < n + n / 10; i++) {
            boolean bullet = i < n;
            Actor actor = kineo.create()
                    .at(side * random.nextDouble(), side * random.nextDouble())
                    .size(bullet ? 4 : 24, bullet ? 4 : 24);
            (bullet ? bullets : foes).add(tagged ? actor.with(new Tags(bullet ? "bullet" : "foe")) : actor);
            if (bullet) {
                Action flight = Actions.moveBy(
                        1 + random.nextDouble(), 200 * random.nextGaussian(), 200 * random.nextGaussian());
                actor.run(Actions.repeatForever(Actions.sequence(flight, flight.reverse())));
            }
        }
        kineo.service(Collisions.class).onTouch("bullet", "foe", (bullet, foe) -> hits++);
    }

    @TearDown
    public void tearDown() {
        expect("whether there were hits", Math.signum((double) hits), 1, 0);
    }

    @Benchmark
    public void kineo() {
        kineo.step(Contestant.STEP);
    }

    @Benchmark
    public void overlaps() {
        kineo.step(Contestant.STEP);
        for (Actor bullet : bullets) {
            for (Actor foe : foes) {
                hits += bullet.overlaps(foe) ? 1 : 0;
            }
        }
    }
}
