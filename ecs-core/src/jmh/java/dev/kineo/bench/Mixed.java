package dev.kineo.bench;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Each target loops through an eased move, a turn beside a fade, and a delay. */
@Workload("mixed")
public class Mixed extends ActionContest {
    @Param({"1000", "100000"})
    public int n;

    public static List<String> notes() {
        return List.of(new Mixed().memory("mixed"));
    }

    @Benchmark
    public void tweenEngine() {
        step();
    }

    @Override
    int targets() {
        return n;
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
