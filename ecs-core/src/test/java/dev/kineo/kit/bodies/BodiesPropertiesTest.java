package dev.kineo.kit.bodies;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Actor;
import dev.kineo.Checkpoint;
import dev.kineo.Kineo;
import dev.kineo.action.Actions;
import dev.kineo.action.Ease;
import dev.kineo.kit.Kit;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Polygon;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Whole games of random solids, crates and bodies in a closed room. {@code SweeperPropertiesTest} looks at each leg of a flight. */
class BodiesPropertiesTest {
    private static final double ROOM = 400;

    @Property(tries = 12, seed = "23")
    void theBitsAreTheSameAtAnyStepAndThroughACheckpointOrASave(@ForAll long seed) {
        Kineo whole = game(seed);
        whole.step(1.5);
        long hash = whole.checkpoint().hash();
        for (Actor body : bodies(whole)) {
            assertThat(List.of(body.x(), body.y()))
                    .allSatisfy(place -> assertThat(place).isBetween(0.0, ROOM));
            Bounds box = body.bounds(new Bounds());
            assertThat(whole.service(Collisions.class)
                            .inRectangle(box.left, box.top, box.right, box.bottom, "still", new ArrayList<>()))
                    .isEmpty();
        }

        Kineo stepped = game(seed);
        Random random = new Random(seed);
        int split = 1 + random.nextInt(1499);
        play(stepped, split, random);
        Checkpoint middle = stepped.checkpoint();
        play(stepped, 1500 - split, random);
        assertThat(stepped.checkpoint().hash()).isEqualTo(hash);

        stepped.restore(middle);
        play(stepped, 1500 - split, random);
        assertThat(stepped.checkpoint().hash()).isEqualTo(hash);

        stepped.restore(middle);
        stepped.saves().save("middle");
        stepped.saves().load("middle");
        play(stepped, 1500 - split, random);
        assertThat(motions(stepped)).isEqualTo(motions(whole));
    }

    /** Searching between the steps must change nothing. */
    private static void play(Kineo game, int millis, Random random) {
        for (int left = millis; left > 0; ) {
            int step = Math.min(left, 1 + random.nextInt(30));
            left -= step;
            game.step(step / 1000.0);
            assertThat(game.service(Collisions.class).nearestOrNull(0, 0, ROOM, null))
                    .isNotNull();
        }
    }

    private static List<Actor> bodies(Kineo game) {
        return IntStream.range(0, 8)
                .mapToObj(i -> game.find("body" + i).orElseThrow())
                .toList();
    }

    private static List<List<Double>> motions(Kineo game) {
        return bodies(game).stream()
                .map(actor ->
                        List.of(actor.x(), actor.y(), actor.get(Body.VX), actor.get(Body.VY), game.variable("touches")))
                .toList();
    }

    private static Kineo game(long seed) {
        Random random = new Random(seed);
        Kineo game = Kineo.builder().with(Kit.all()).seed(1).build();
        game.declare("touches", 0);
        game.service(Collisions.class)
                .onTouch("body", "body", (one, other) -> game.variable("touches", game.variable("touches") + one.x()));
        for (int side = 0; side < 4; side++) {
            game.create()
                    .at(side == 1 ? ROOM : -1, side == 3 ? ROOM : -1)
                    .size(side < 2 ? 1 : ROOM + 2, side < 2 ? ROOM + 2 : 1)
                    .pivot(0, 0)
                    .with(new Solid(), new Tags("still"))
                    .saved(true);
        }
        for (int i = 0; i < 10; i++) {
            Solid solid =
                    random.nextBoolean() ? new Solid() : new Solid(Polygon.parse("-40,20 -10,-25 0,5 30,-20 40,20"));
            Actor actor = game.create()
                    .at(ROOM * random.nextDouble(), 180 + 150 * random.nextDouble())
                    .size(80, 1 + 20 * random.nextDouble())
                    .rotation(random.nextInt(3) * 25)
                    .with(i % 5 == 0 ? solid.oneWay() : solid)
                    .saved(true);
            if (i % 2 == 0) {
                actor.run(Actions.sequence(
                        Actions.delay(random.nextDouble()),
                        Actions.moveBy(0.4, 100 * random.nextGaussian(), 100 * random.nextGaussian())
                                .ease(Ease.SINE_IN_OUT)));
            } else if (i % 5 != 0) {
                actor.with(new Tags("still"));
            }
        }
        for (int i = 0; i < 8; i++) {
            double speed = Math.pow(10, 1 + 5 * random.nextDouble());
            Body body = new Body(speed * random.nextGaussian(), speed * random.nextGaussian(), 2000);
            body.bounce = random.nextInt(3) * 0.4;
            body.damping = random.nextInt(2) * 20;
            Actor actor = game.create()
                    .name("body" + i)
                    .at(40 + 45 * i, 50)
                    .size(30, 20)
                    .with(body, new Tags("body"))
                    .saved(true);
            if (i % 2 == 0) {
                actor.with(new Solid());
            }
        }
        return game;
    }
}
