package dev.kineo.action;

import static dev.kineo.action.Actions.*;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.scene.Property;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import org.junit.jupiter.api.Test;

/** The short ways through the engine give the bits of the long ones. */
class ShortcutsTest {
    private static final List<Action> LEAVES = List.of(
            moveBy(0.13, 7, -3).ease(Ease.BACK_OUT),
            moveTo(1 / 3.0, 40, 9),
            rotateTo(0.21, 290),
            scaleBy(0.17, 1.1),
            tintTo(0.19, 0x3080c0),
            tintBy(0.11, 0.1, 0, -0.1).ease(Ease.SINE_IN),
            fadeTo(0.07, 0.3),
            delay(0.05),
            splineBy(0.3, 0.2, 5, 9, 10, -9, 15, 0),
            splineTo(0.23, 0, 1, 2, 30, 4),
            jumpBy(0.2, 9, 0, 20, 2).reverse(),
            tween(0.15, Property.SKEW_X, 3, 11),
            tweenBy(0.09, Property.SCALE_Y, 0.5));

    /** A leaf hands its row on only if it is its entity's only one, so a delay beside it has the interpreter do the work. */
    @net.jqwik.api.Property(tries = 60, seed = "1")
    void aLeafThatTakesOverARowEndsUpAsOneThatGetsItsOwn(@ForAll long seed) {
        Random random = new Random(seed);
        Action action = repeat(3, tree(random, 3));
        Kineo kineo = Kineo.builder().build();
        Actor alone = kineo.create();
        Actor accompanied = kineo.create();
        accompanied.run(delay(1000));
        List<ActionHandle> runs = List.of(alone.run(action), accompanied.run(action));

        while (!runs.get(0).isDone()) {
            kineo.step(random.nextDouble(0.2));

            assertThat(Stage.values(alone)).isEqualTo(Stage.values(accompanied));
            assertThat(runs.get(0).isDone()).isEqualTo(runs.get(1).isDone());
        }
    }

    /** So many leaves are fetched ahead, sorted in buckets and sampled in blocks. */
    @Test
    void anEntityInACrowdMovesAsItDoesAlone() {
        Random random = new Random(1);
        List<Action> actions =
                Stream.generate(() -> repeatForever(tree(random, 2))).limit(20).toList();
        Kineo crowd = Kineo.builder().build();
        List<Actor> actors = Stream.generate(crowd::create).limit(9000).toList();
        for (int i = 0; i < actors.size(); i++) {
            actors.get(i).run(i % 3 == 0 ? moveBy(0.2, 1, 1) : actions.get(i % actions.size()));
        }
        IntStream.range(0, 40).forEach(i -> crowd.step(0.025));

        for (int i = 1; i < actors.size(); i += 3 * 67) {
            assertThat(Stage.values(actors.get(i)))
                    .isEqualTo(Stage.after(1, actions.get(i % actions.size())).values());
        }
    }

    private static Action tree(Random random, int depth) {
        return switch (depth == 0 ? 0 : random.nextInt(4)) {
            case 0 -> LEAVES.get(random.nextInt(LEAVES.size()));
            case 1 -> repeat(1 + random.nextInt(3), tree(random, depth - 1));
            default -> sequence(tree(random, 0), tree(random, depth - 1), tree(random, 0));
        };
    }
}
