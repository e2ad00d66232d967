package dev.kineo.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** A contest at the usual two sizes, which Universal Tween Engine enters too. */
public abstract class ThreeWayContest extends ActionContest {
    @Param({"1000", "100000"})
    public int n;

    @Benchmark
    public void tweenEngine() {
        step();
    }

    @Override
    final int targets() {
        return n;
    }
}
