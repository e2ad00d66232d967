package dev.kineo.bench;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Each target loops through an eased move, a turn beside a fade, and a delay. */
@Workload("mixed")
public class Mixed extends ThreeWayContest {
    public static List<String> notes() {
        return List.of(new Mixed().memory("mixed"));
    }

    @Override
    void give(Contestant engine, int target) {
        engine.mixed(target, new SplittableRandom(target).nextInt(Contestant.VARIANTS));
    }

    /** Until the loops have drifted apart, the targets all turn at the same time. */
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
