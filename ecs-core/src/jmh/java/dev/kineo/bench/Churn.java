package dev.kineo.bench;

import java.util.stream.IntStream;

/** Each target runs a move of 0.1 to 0.4 seconds, whose callback runs another. */
@Workload("churn")
public class Churn extends ThreeWayContest {
    private static final double MEAN_SECONDS = 0.25;

    private long earlierCallbacks;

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
