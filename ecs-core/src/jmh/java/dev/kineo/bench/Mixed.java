package dev.kineo.bench;

import java.util.BitSet;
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
        IntStream.range(0, 100).forEach(i -> contestant.step(0.1));
    }

    /** The engines differ in what a round starts from, so the check is that each target still moves and turns. */
    @Override
    void check() {
        double[] xs = IntStream.range(0, n).mapToDouble(contestant::x).toArray();
        double[] turns = IntStream.range(0, n).mapToDouble(contestant::rotation).toArray();
        BitSet moved = new BitSet();
        BitSet turned = new BitSet();
        for (int i = 0; i < 24; i++) {
            contestant.step(0.1);
            IntStream.range(0, n)
                    .filter(target -> contestant.x(target) != xs[target])
                    .forEach(moved::set);
            IntStream.range(0, n)
                    .filter(target -> contestant.rotation(target) != turns[target])
                    .forEach(turned::set);
        }
        expect("the count of targets that move", moved.cardinality(), n, 0);
        expect("the count of targets that turn", turned.cardinality(), n, 0);
    }
}
