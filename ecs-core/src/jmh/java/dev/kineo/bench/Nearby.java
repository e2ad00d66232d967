package dev.kineo.bench;

import static dev.kineo.action.Actions.moveBy;

import com.artemis.Component;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.scene.Transform;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * A {@code within} that finds about ten of n entities, and a {@code nearest}, after one entity has been moved; beside a
 * plain loop over their transforms. The field grows with n, so what is found does not.
 */
@Workload("nearby")
public class Nearby extends Timed {
    private static final double SPACING = 50;
    private static final double RADIUS = 90;

    @Param({"1000", "10000", "100000"})
    public int n;

    private final Kineo kineo = Kineo.builder().build();
    private final Random random = new Random(1);
    private final List<Actor> found = new ArrayList<>();
    private Actor[] actors = {};
    private Transform[] transforms = {};
    private long queries;
    private long total;

    @Setup
    public void setUp(BenchmarkParams params) {
        kineo.adoptThread();
        actors = Stream.generate(() -> kineo.create().at(anywhere(), anywhere()).with(new Foe()))
                .limit(n)
                .toArray(Actor[]::new);
        transforms = Stream.of(actors).map(actor -> actor.get(Transform.class)).toArray(Transform[]::new);
        if (contestant(params).equals("asideStepAllMoving")) {
            Stream.of(actors).forEach(actor -> actor.run(repeatThereAndBack()));
        }
    }

    @TearDown
    public void tearDown() {
        expect(
                "the mean count found",
                (double) total / (double) queries,
                Math.PI * RADIUS * RADIUS / (SPACING * SPACING),
                0.2);
    }

    @Benchmark
    public @Nullable Actor kineo() {
        actors[random.nextInt(n)].at(anywhere(), anywhere());
        double x = anywhere();
        double y = anywhere();
        count(kineo.within(x, y, RADIUS, Foe.class, found));
        return kineo.nearestOrNull(x, y, RADIUS, Foe.class);
    }

    @Benchmark
    public @Nullable Actor loop() {
        actors[random.nextInt(n)].at(anywhere(), anywhere());
        double x = anywhere();
        double y = anywhere();
        Actor nearest = null;
        double least = Double.POSITIVE_INFINITY;
        found.clear();
        for (int i = 0; i < n; i++) {
            double distance = Vector2d.distanceSquared(x, y, transforms[i].x, transforms[i].y);
            if (distance <= RADIUS * RADIUS) {
                found.add(actors[i]);
                nearest = distance < least ? actors[i] : nearest;
                least = Math.min(least, distance);
            }
        }
        count(found);
        return nearest;
    }

    /** With the look at all that comes once in a step. */
    @Benchmark
    public @Nullable Actor asideStepAllStill() {
        kineo.step(Contestant.STEP);
        return kineo();
    }

    @Benchmark
    public @Nullable Actor asideStepAllMoving() {
        return asideStepAllStill();
    }

    private Action repeatThereAndBack() {
        Action there = moveBy(2, random.nextInt(200) - 100, random.nextInt(200) - 100);
        return Actions.repeatForever(Actions.sequence(there, there.reverse()));
    }

    private void count(List<Actor> near) {
        queries++;
        total += near.size();
    }

    private double anywhere() {
        return random.nextDouble() * SPACING * Math.sqrt(n);
    }

    /** What is looked for. */
    public static final class Foe extends Component {}
}
