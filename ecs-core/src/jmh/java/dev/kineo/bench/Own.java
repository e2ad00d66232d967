package dev.kineo.bench;

import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The same as {@link Mixed}, with a description that is built for each target. */
@Workload("own")
public class Own extends ThreeWayContest {
    @Override
    void give(Contestant engine, int target) {
        engine.own(target, new SplittableRandom(target).nextInt(Contestant.VARIANTS));
    }

    @Override
    void age() {
        IntStream.range(0, 50).forEach(i -> contestant.step(0.2));
    }

    @Override
    void check() {
        expectChange(contestant::x, 24, 0.1);
        expectChange(contestant::rotation, 24, 0.1);
    }
}
