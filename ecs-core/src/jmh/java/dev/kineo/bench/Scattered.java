package dev.kineo.bench;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Param;

/**
 * The same as {@link Steady}, after a minute in which targets were deleted and made at random, six times over. Universal
 * Tween Engine is left out, since it takes minutes to remove that many tweens.
 */
@Workload("scattered")
public class Scattered extends ActionContest {
    private static final int ROUNDS = 120;

    @Param({"1000", "100000"})
    public int n;

    private double[] starts = {};

    @Override
    int targets() {
        return n;
    }

    @Override
    void give(Contestant engine, int target) {
        engine.steady(target);
    }

    @Override
    void age() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < ROUNDS; round++) {
            random.ints(n / 20, 0, n).forEach(target -> {
                contestant.replace(target);
                contestant.steady(target);
            });
            contestant.step(60.0 / ROUNDS);
        }
        starts = IntStream.range(0, n).mapToDouble(contestant::x).toArray();
    }

    @Override
    void check() {
        IntStream.range(0, n).forEach(target -> expectSteadyMove(target, starts[target]));
    }
}
