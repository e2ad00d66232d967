package dev.kineo.bench;

import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Each target pops as a menu's item does: it grows with an overshoot beside a tint, springs back, and waits. */
@Workload("pop")
public class Pop extends ThreeWayContest {
    @Override
    void give(Contestant engine, int target) {
        engine.pop(target, new SplittableRandom(target).nextInt(Contestant.VARIANTS));
    }

    @Override
    void age() {
        IntStream.range(0, 50).forEach(i -> contestant.step(0.1));
    }

    @Override
    void check() {
        expectChange(target -> contestant.value(target, Motion.SCALE_TO), 16, 0.1);
    }
}
