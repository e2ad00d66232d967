package dev.kineo;

import static dev.kineo.action.Actions.*;
import static org.assertj.core.api.Assertions.*;

import com.artemis.*;
import com.artemis.annotations.*;
import com.artemis.link.EntityLinkManager;
import com.artemis.systems.IteratingSystem;
import dev.kineo.action.Ease;
import dev.kineo.action.IntervalAction;
import dev.kineo.action.Perform;
import dev.kineo.scene.Property;
import dev.kineo.scene.Transform;
import dev.kineo.time.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Kineo as a plugin of an Artemis game that has its own ways. */
class ArtemisHostTest {
    private static final Property HEAT =
            Property.of("heat", Heat.class, heat -> heat.degrees, (heat, degrees) -> heat.degrees = degrees);
    private static final Property POSITION_X = Property.of(
                    "position.x", Position.class, at -> at.x, (at, x) -> at.x = (float) x)
            .stacking();

    @Test
    void archetypesAndTransmutersLeaveActionsRunning() {
        World world = new World(plugin().build());
        int ship = world.create(
                new ArchetypeBuilder().add(Transform.class).add(Perform.class).build(world));
        world.getMapper(Perform.class).get(ship).action = repeat(4, moveBy(1, 100, 0));
        process(world, 1.5f);
        new EntityTransmuterFactory(world).add(Heat.class).build().transmute(ship);
        process(world, 1);
        assertThat(world.getMapper(Transform.class).get(ship).x).isEqualTo(250);
        assertThat(Kineo.of(world).within(250, 0, 0, Heat.class)).hasSize(1);

        new EntityTransmuterFactory(world)
                .remove(IntervalAction.class)
                .remove(Heat.class)
                .build()
                .transmute(ship);
        process(world, 1);
        assertThat(world.getMapper(Transform.class).get(ship).x).isEqualTo(250);
        assertThat(Kineo.of(world).all(Heat.class)).isEmpty();
    }

    @Test
    void aLeafDoesNotFollowAPooledComponentToItsNextEntity() {
        World world = new World(plugin().build());
        int first = world.create();
        world.edit(first).add(new Perform(tweenTo(2, HEAT, 100)));
        process(world, 1);
        Heat heat = world.getMapper(Heat.class).get(first);
        assertThat(heat.degrees).isEqualTo(50);
        world.getMapper(Heat.class).remove(first);
        assertThat(world.getMapper(Heat.class).create(world.create())).isSameAs(heat);
        process(world, 2);
        assertThat(heat.degrees).isZero();
    }

    @Test
    void aLinkIsCutWhenAnActionDeletesItsTargetOrThatOnesParent() {
        World world = new World(plugin().with(new EntityLinkManager()).build());
        Kineo kineo = Kineo.of(world);
        Actor parent = kineo.create();
        Aim aim = kineo.create().add(Aim.class);
        aim.target = kineo.create().parent(parent).id();
        parent.run(sequence(delay(1), removeSelf()));
        process(world, 0.5f);
        assertThat(aim.target).isNotNegative();
        process(world, 0.5f);
        assertThat(aim.target).isEqualTo(-1);
    }

    @ParameterizedTest
    @ValueSource(floats = {0.0625f, 0.25f, 1})
    void aStrategyMayRunTheSystemsAnyNumberOfTimesInAFrame(float frame) {
        World world = new World(plugin().register(new FixedSteps()).build());
        Kineo kineo = Kineo.of(world);
        List<Integer> walkers = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            Actor doomed = kineo.create();
            int id = doomed.id();
            kineo.run(repeat(
                    3,
                    sequence(
                            delay(0.25),
                            call(() -> assertThat(kineo.actor(id).alive())
                                    .isEqualTo(kineo.all(Transform.class).contains(kineo.actor(id)))))));
            doomed.delete();
            process(world, frame);
            // It gets the id that has just become free.
            walkers.add(i % 2 == 0 ? world.create() : kineo.create().id());
            world.edit(walkers.get(i)).add(new Transform(0, 0)).add(new Perform(moveBy(1, 100, 0)));
            process(world, frame);
        }
        process(world, 2);
        assertThat(walkers).extracting(id -> kineo.actor(id).x()).containsOnly(100.0);
        assertThat(kineo.census().entities()).isEqualTo(8);
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 144})
    void floatsOfAGamesOwnStackAndEndExactlyAtAnyFrameRate(int rate) {
        Kineo kineo = Kineo.builder().build();
        Actor alone = kineo.create();
        Actor stacked = kineo.create();
        alone.run(tweenTo(1, POSITION_X, 1000.5).ease(Ease.SINE_OUT));
        stacked.run(spawn(
                tweenBy(1, POSITION_X, 1000.5), tweenBy(0.9, POSITION_X, 333).ease(Ease.SINE_OUT)));
        IntStream.range(0, rate).forEach(frame -> kineo.step(1.0 / rate));
        assertThat(List.of(alone.get(Position.class).x, stacked.get(Position.class).x))
                .containsExactly(1000.5f, 1333.5f);
        assertThat(alone.has(IntervalAction.class)).isFalse();
    }

    @Test
    void twoSmallSystemsLetEveryLeafMoveAGamesOwnPosition() {
        World world = new World(plugin().with(Phase.PERFORM + 1, new PositionToTransform())
                .with(Phase.GAME + 1, new TransformToPosition())
                .build());
        int ship = world.create();
        world.edit(ship)
                .add(new Transform())
                .add(new Perform(jumpTo(1, 700, 0, 50, 2)))
                .create(Position.class)
                .x = 100;
        IntStream.range(0, 8).forEach(frame -> process(world, 0.0625f));
        assertThat(world.getMapper(Position.class).get(ship).x).isEqualTo(400);
        world.getMapper(Position.class).get(ship).x += 5;
        process(world, 1);
        assertThat(world.getMapper(Position.class).get(ship).x).isEqualTo(705);
    }

    private static WorldConfigurationBuilder plugin() {
        return new WorldConfigurationBuilder().with(new KineoPlugin());
    }

    private static void process(World world, float seconds) {
        world.setDelta(seconds);
        world.process();
    }

    public static final class Heat extends PooledComponent {
        double degrees;

        @Override
        protected void reset() {
            degrees = 0;
        }
    }

    public static final class Aim extends Component {
        @EntityId
        public int target = -1;
    }

    public static final class Position extends Component {
        float x;
    }

    @All({Position.class, Transform.class})
    private static final class PositionToTransform extends IteratingSystem {
        @Override
        protected void process(int entity) {
            Transform transform = world.getMapper(Transform.class).get(entity);
            transform.x += world.getMapper(Position.class).get(entity).x - (float) transform.x;
        }
    }

    @All({Position.class, Transform.class})
    private static final class TransformToPosition extends IteratingSystem {
        @Override
        protected void process(int entity) {
            world.getMapper(Position.class).get(entity).x =
                    (float) world.getMapper(Transform.class).get(entity).x;
        }
    }

    /** Runs all systems once for each whole quarter of a second. */
    private static final class FixedSteps extends InvocationStrategy {
        private float owed;

        @Override
        protected void process() {
            updateEntityStates();
            for (owed += world.delta; owed >= 0.25f; owed -= 0.25f) {
                world.setDelta(0.25f);
                super.process();
            }
        }
    }
}
