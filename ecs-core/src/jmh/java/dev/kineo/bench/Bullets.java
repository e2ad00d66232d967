package dev.kineo.bench;

import static dev.kineo.action.Actions.moveBy;
import static dev.kineo.action.Actions.removeSelf;
import static dev.kineo.action.Actions.sequence;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.artemis.annotations.All;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import dev.kineo.Kineo;
import dev.kineo.action.Action;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Sprite;
import dev.kineo.scene.Transform;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;

/** Each step makes n / 60 sprites that fly for a second and are deleted, beside a hand-written Artemis system. */
@Workload("bullets")
public class Bullets extends Timed {
    private static final Action FLIGHT = sequence(moveBy(1, 0, -600), removeSelf());

    @Param({"10000", "100000"})
    public int n;

    private final Kineo kineo = Kineo.builder().build();
    private final Picture picture = kineo.pictures().fill(0xffffff, 4, 8);
    private final Flying flying = new Flying();
    private final World plain =
            new World(new WorldConfigurationBuilder().with(flying).build());

    @Setup
    public void setUp(BenchmarkParams params) {
        kineo.adoptThread();
        Runnable step = contestant(params).equals("kineo") ? this::kineo : this::artemis;
        IntStream.range(0, 120).forEach(i -> step.run());
        Jit.await(step);
    }

    @TearDown
    public void tearDown(BenchmarkParams params) {
        World world = contestant(params).equals("kineo") ? kineo.world() : plain;
        IntBag alive = world.getAspectSubscriptionManager()
                .get(Aspect.all(Transform.class, Sprite.class))
                .getEntities();
        expect("the count of bullets", alive.size(), n, 0.03);
        double meanY = IntStream.range(0, alive.size())
                .mapToDouble(i -> world.getMapper(Transform.class).get(alive.get(i)).y)
                .average()
                .orElseThrow();
        expect("their mean height", meanY, 300, 0.05);
    }

    @Benchmark
    public void kineo() {
        for (int i = 0; i < n / 60; i++) {
            kineo.create().at(i, 600).picture(picture).run(FLIGHT);
        }
        kineo.step(Contestant.STEP);
    }

    @Benchmark
    public void artemis() {
        for (int i = 0; i < n / 60; i++) {
            flying.fire(i, 600, picture);
        }
        plain.setDelta((float) Contestant.STEP);
        plain.process();
    }

    /** A bullet's velocity and the time that it has left. */
    public static final class Flight extends Component {
        double dx;
        double dy;
        double left;
    }

    @All({Transform.class, Flight.class})
    private static final class Flying extends IteratingSystem {
        @Wire
        private ComponentMapper<Transform> transforms;

        @Wire
        private ComponentMapper<Sprite> sprites;

        @Wire
        private ComponentMapper<Flight> flights;

        void fire(double x, double y, Picture picture) {
            int bullet = world.create();
            Transform transform = transforms.create(bullet);
            transform.x = x;
            transform.y = y;
            sprites.create(bullet).picture = picture;
            Flight flight = flights.create(bullet);
            flight.dy = -600;
            flight.left = 1;
        }

        @Override
        protected void process(int bullet) {
            Transform transform = transforms.get(bullet);
            Flight flight = flights.get(bullet);
            transform.x += flight.dx * world.delta;
            transform.y += flight.dy * world.delta;
            flight.left -= world.delta;
            if (flight.left <= 0) {
                world.delete(bullet);
            }
        }
    }
}
