package dev.kineo;

import static dev.kineo.action.Actions.*;
import static org.assertj.core.api.Assertions.*;

import com.artemis.*;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.Route;
import dev.kineo.scene.Transform;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueriesTest {
    private final Kineo kineo = Kineo.builder().saved("creep", Creep.class).build();

    @Property(tries = 10, seed = "20")
    void agreeWithAPlainLoopWhileEntitiesMoveAreReparentedAndAreDeleted(@ForAll long seed, @ForAll boolean many) {
        new Crowd(new Random(seed)).play(many ? 1500 : 60);
    }

    @Test
    void theOrderIsThatOfCreationWhateverTheIdsTheTreeAndASave() {
        Actor gone = kineo.create();
        Actor first = kineo.create().name("first");
        gone.delete();
        kineo.step(0);
        Actor second = kineo.create().name("second").with(new Creep());
        kineo.create().name("third").with(new Creep());
        assertThat(kineo.all(Creep.class)).hasSize(2);
        first.parent(second).with(new Creep());
        assertThat(kineo.all(Creep.class)).extracting(Actor::name).containsExactly("first", "second", "third");
        kineo.saves().save("slot");
        kineo.saves().load("slot");
        assertThat(kineo.within(0, 0, 0, Creep.class))
                .extracting(Actor::name)
                .containsExactly("first", "second", "third");
        assertThat(kineo.nearest(3, 4, 5, Creep.class).map(Actor::name)).contains("first");
        assertThat(kineo.nearest(3, 4, 4.99, Creep.class)).isEmpty();
    }

    @Test
    void onlyTheCurrentSceneCountsAndALoopMayCreateAndDelete() {
        kineo.scenes().define("level", () -> kineo.create().name("old").with(new Creep()));
        kineo.scenes().define("menu", () -> kineo.create().name("shown").with(new Creep()));
        kineo.scenes().goTo("level");
        for (Actor creep : kineo.all(Creep.class)) {
            creep.delete();
            kineo.create().name("new").with(new Creep());
        }
        kineo.scenes().overlay("menu");
        assertThat(kineo.all(Creep.class)).extracting(Actor::name).containsExactly("shown");
        kineo.scenes().back();
        assertThat(kineo.all(Creep.class)).extracting(Actor::name).containsExactly("new");
    }

    @Test
    void whatArtemisMakesAndDeletesCountsAtOnce() {
        assertThat(kineo.all(Creep.class)).isEmpty();
        World world = kineo.world();
        int id = world.create(
                new ArchetypeBuilder().add(Transform.class).add(Creep.class).build(world));
        assertThat(kineo.within(0, 0, 1, Creep.class)).containsExactly(kineo.actor(id));
        world.delete(id);
        assertThat(kineo.all(Creep.class)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 2000})
    void aSystemMayFetchThenAskThenWrite(int count) {
        IntStream.range(0, count).forEach(i -> kineo.create().at(i, 0).with(new Creep()));
        ComponentMapper<Transform> transforms = kineo.world().getMapper(Transform.class);
        for (Actor creep : kineo.all(Creep.class)) {
            Transform own = transforms.get(creep.id());
            kineo.within(own.x, 0, 30, Creep.class).forEach(near -> transforms.get(near.id()));
            own.y = 5000;
            assertThat(kineo.within(own.x, 5000, 0, Creep.class)).containsExactly(creep);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 2000})
    void theFormsWithADestinationAllocateNothing(int count) {
        IntStream.range(0, count)
                .forEach(i -> kineo.create().at(i, 0).with(new Creep()).run(moveBy(100, 0, 50)));
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        List<Actor> found = new ArrayList<>();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < 20; round++) {
            kineo.step(0.01);
            long before = threads.getCurrentThreadAllocatedBytes();
            kineo.all(Creep.class, found);
            kineo.within(50, 0, 20.5, Creep.class, found);
            Actor nearest = kineo.nearestOrNull(50, 0, 20, Creep.class);
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            assertThat(found).hasSize(41).contains(nearest);
        }
        assertThat(least).isZero();
    }

    @Test
    void badArgumentsAreRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> kineo.within(0, 0, -1, Creep.class))
                .withMessageStartingWith("radius");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> kineo.nearest(0, 0, Double.NaN, Creep.class))
                .withMessageStartingWith("radius");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> kineo.nearest(0, Double.NaN, 1, Creep.class))
                .withMessageStartingWith("y");
    }

    public static final class Creep extends Component {}

    /** Changes a game at random between steps, in callbacks and as its system, and compares after each change. */
    private static final class Crowd extends BaseSystem {
        private final List<Actor> made = new ArrayList<>();
        private final List<Actor> parents = new ArrayList<>();
        private final Random random;
        private Kineo kineo;
        private ComponentMapper<Transform> transforms;

        Crowd(Random random) {
            this.random = random;
        }

        void play(int count) {
            Kineo game = Kineo.builder().with(this).build();
            IntStream.range(0, 12).forEach(i -> parents.add(add()));
            IntStream.range(0, count).forEach(i -> add());
            parents.get(0).run(follow(add().parent(parents.get(0))));
            game.run(repeatForever(sequence(delay(0.043), call(this::processSystem))));
            for (int step = 0; step < 12; step++) {
                Actor held = any();
                Transform kept = held.get(Transform.class);
                IntStream.range(0, 3).forEach(i -> processSystem());
                kept.x += 300;
                game.step(random.nextDouble() * 0.2);
                compare(held);
                if (step == 5) {
                    Checkpoint before = game.checkpoint();
                    game.step(0.3);
                    game.restore(before);
                }
            }
        }

        @Override
        protected void processSystem() {
            for (int i = 0; i < 3; i++) {
                Actor actor = any();
                change(actor);
                compare(actor);
            }
            compare(any());
        }

        private void change(Actor actor) {
            switch (random.nextInt(11)) {
                case 0 -> actor.at(place(), place());
                case 1 -> transforms.get(actor.id()).x = place();
                case 2 -> actor.get(Transform.class).rotation += 40;
                case 3 -> actor.run(sequence(delay(0.01), moveBy(0.01, place(), place()), rotateBy(0.2, 90)));
                case 4 -> actor.run(along(Route.through(place(), place(), place(), place()), 900));
                case 5 -> actor.run(spawn(moveBy(0.5, 200, 0), shake(0.3, 50, 50), chase(any(), 500)));
                case 6 -> reparent(actor);
                case 7 -> (parents.contains(actor) ? add() : actor).delete();
                case 8 -> actor.upright(true).parallax(0.5);
                case 9 ->
                    (actor.has(Creep.class) ? actor.without(Creep.class) : actor.with(new Creep()))
                            .actions()
                            .pause();
                default -> add();
            }
        }

        private void reparent(Actor actor) {
            int place = parents.contains(actor) ? parents.indexOf(actor) : parents.size();
            if (place > 0) {
                actor.parent(parents.get(random.nextInt(place)));
            }
        }

        private void compare(Actor around) {
            Vector2d centre = around.alive() ? around.toScene(0, 0, new Vector2d()) : new Vector2d();
            double radius = random.nextInt(5) == 0 ? Double.POSITIVE_INFINITY : random.nextDouble() * 400;
            // The queries come first, since reading an actor brings it up to the clock.
            List<Actor> within = kineo.within(centre.x, centre.y, radius, Creep.class);
            Optional<Actor> nearest = kineo.nearest(centre.x + 30, centre.y, radius, Creep.class);
            List<Actor> all = made.stream()
                    .filter(actor -> actor.alive() && actor.has(Creep.class))
                    .toList();
            ToDoubleFunction<Actor> fromCentre =
                    actor -> actor.toScene(0, 0, new Vector2d()).distanceSquared(centre);
            assertThat(kineo.all(Creep.class)).isEqualTo(all);
            assertThat(within)
                    .isEqualTo(all.stream()
                            .filter(actor -> fromCentre.applyAsDouble(actor) <= radius * radius)
                            .toList());
            centre.x += 30;
            assertThat(nearest)
                    .isEqualTo(all.stream()
                            .min(Comparator.comparingDouble(fromCentre))
                            .filter(actor -> fromCentre.applyAsDouble(actor) <= radius * radius));
            // That loop has fetched every transform, which must not help the next query.
            kineo.nearestOrNull(0, 0, 0, Creep.class);
        }

        @CanIgnoreReturnValue
        private Actor add() {
            Actor actor = kineo.create().at(place(), place());
            made.add(random.nextInt(5) == 0 ? actor : actor.with(new Creep()));
            return parents.size() < 12 || random.nextBoolean() ? actor : actor.parent(parents.get(random.nextInt(12)));
        }

        private Actor any() {
            Actor actor = made.get(random.nextInt(random.nextInt(4) == 0 ? 12 : made.size()));
            return actor.alive() ? actor : any();
        }

        private double place() {
            return random.nextInt(100) * 20;
        }
    }
}
