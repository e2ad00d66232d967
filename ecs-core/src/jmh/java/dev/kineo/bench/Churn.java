package dev.kineo.bench;

import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Each target runs a move of 0.1 to 0.4 seconds, whose callback runs another. */
@Workload("churn")
public class Churn extends ActionContest {
    private static final double MEAN_SECONDS = 0.25;

    @Param({"1000", "100000"})
    public int n;

    private long earlierCallbacks;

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
        engine.churn(target);
    }

    @Override
    void age() {
        IntStream.range(0, 30).forEach(i -> contestant.step(Contestant.STEP));
        earlierCallbacks = contestant.callbacks();
    }

    /** The peers lose a frame or two at each callback. */
    @Override
    void check() {
        double wanted = (double) steps * Contestant.STEP * n / MEAN_SECONDS;
        expect("the count of callbacks", (double) (contestant.callbacks() - earlierCallbacks), wanted, 0.25);
    }
}
