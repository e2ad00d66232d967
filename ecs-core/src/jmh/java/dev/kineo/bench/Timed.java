package dev.kineo.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * The settings that the workloads of the core share. The heap is touched in advance, as a running game's long has been:
 * else a run this short would measure the system's page faults in whatever allocates.
 */
@State(Scope.Thread)
@Warmup(iterations = 4, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 200, timeUnit = TimeUnit.MILLISECONDS)
@Fork(jvmArgsAppend = {"-Xms2g", "-Xmx2g", "-XX:+AlwaysPreTouch"})
public abstract class Timed {
    /** The name of the benchmark method that is about to run. */
    protected static String contestant(BenchmarkParams params) {
        return params.getBenchmark().substring(params.getBenchmark().lastIndexOf('.') + 1);
    }

    /** Fails the benchmark if a contestant has not done the work. */
    protected static void expect(String what, double found, double wanted, double share) {
        if (!(Math.abs(found - wanted) <= Math.abs(wanted) * share)) {
            throw new AssertionError(what + " is " + found + ", not " + wanted);
        }
    }
}
