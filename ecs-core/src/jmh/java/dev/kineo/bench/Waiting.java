package dev.kineo.bench;

import java.util.stream.IntStream;

/** One target in a hundred runs a very long move, and the others a very long delay. */
@Workload("waiting")
public class Waiting extends ThreeWayContest {
    private static final int EVERY = 100;

    @Override
    void give(Contestant engine, int target) {
        if (target % EVERY == 0) {
            engine.steady(target);
        } else {
            engine.waiting(target);
        }
    }

    @Override
    void check() {
        IntStream.range(0, n / EVERY).forEach(i -> expectSteadyMove(i * EVERY, 0));
    }
}
