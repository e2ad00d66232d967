package dev.kineo.bench;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Each target runs one very long move. */
@Workload("steady")
public class Steady extends ActionContest {
    @Param({"1000", "100000", "1000000"})
    public int n;

    private double[] places = {};

    public static List<String> notes() {
        return List.of(new Steady().memory("steady"));
    }

    @Benchmark
    public void tweenEngine() {
        step();
    }

    /** The floor: the same arithmetic over one array, with no engine. */
    @Benchmark
    public double[] asideArray() {
        if (places.length == 0) {
            places = new double[4 * n];
            Arrays.fill(places, 1);
        }
        for (int i = 0; i < places.length; i += 4) {
            places[i] += places[i + 2] * Contestant.STEP;
            places[i + 1] += places[i + 3] * Contestant.STEP;
        }
        return places;
    }

    @Override
    int targets() {
        return n;
    }

    @Override
    void give(Contestant engine, int target) {
        engine.steady(target);
    }

    @Override
    void check() {
        IntStream.range(0, n).forEach(target -> expectSteadyMove(target, 0));
    }
}
