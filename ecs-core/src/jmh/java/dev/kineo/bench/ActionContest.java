package dev.kineo.bench;

import java.util.BitSet;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** One step of a sixtieth of a second over n targets, by Kineo and libGDX, after each has met many kinds of action. */
@Warmup(iterations = 1, time = 60, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 100, timeUnit = TimeUnit.MILLISECONDS)
public abstract class ActionContest extends Timed {
    private static final int ASSORTED_TARGETS = 500;
    private static final int ASSORTED_STEPS = 600;

    Contestant contestant;
    long steps;

    abstract int targets();

    abstract void give(Contestant engine, int target);

    abstract void check();

    /** Gives a target of a world that is played beforehand one of many kinds of action. */
    void practise(Contestant engine, int target) {
        engine.assorted(target);
    }

    /** What happens between giving the actions and measuring. */
    void age() {}

    static IntFunction<Contestant> engine(String name) {
        return switch (name) {
            case "libGdx" -> GdxContestant::new;
            case "tweenEngine" -> TweenContestant::new;
            default -> KineoContestant::new;
        };
    }

    @Setup
    public void setUp(BenchmarkParams params) {
        IntFunction<Contestant> engine = engine(contestant(params));
        Contestant practice = engine.apply(ASSORTED_TARGETS);
        IntStream.range(0, ASSORTED_TARGETS).forEach(target -> practise(practice, target));
        IntStream.range(0, ASSORTED_STEPS).forEach(i -> practice.step(Contestant.STEP));
        steps = 0;
        contestant = engine.apply(targets());
        IntStream.range(0, targets()).forEach(target -> give(contestant, target));
        age();
        // A game's objects have long since been moved out of the nursery.
        System.gc();
        Jit.await(this::step);
    }

    @TearDown
    public void tearDown() {
        if (steps > 0) {
            check();
        }
    }

    @Benchmark
    public void kineo() {
        step();
    }

    @Benchmark
    public void libGdx() {
        step();
    }

    final void step() {
        steps++;
        contestant.step(Contestant.STEP);
    }

    /** The peers keep time in floats, which drift by some percent over the hours that a small n simulates. */
    final void expectSteadyMove(int target, double from) {
        double wanted = (double) steps * Contestant.STEP * Contestant.SPEED;
        expect("x", contestant.x(target) - from, wanted, contestant instanceof KineoContestant ? 1e-4 : 0.1);
    }

    /** The engines differ in what a round starts from, so the check is that a value of every target still changes. */
    final void expectChange(IntToDoubleFunction value, int times, double seconds) {
        double[] before = IntStream.range(0, targets()).mapToDouble(value).toArray();
        BitSet changed = new BitSet();
        for (int i = 0; i < times && changed.cardinality() < targets(); i++) {
            contestant.step(seconds);
            IntStream.range(0, targets())
                    .filter(target -> value.applyAsDouble(target) != before[target])
                    .forEach(changed::set);
        }
        expect("the count of targets that change", changed.cardinality(), targets(), 0);
    }

    /** The bytes that each target's running action keeps, for Kineo and libGDX. */
    final String memory(String workload) {
        int targets = 100_000;
        return Stream.of("kineo", "libGdx")
                .map(name -> {
                    Contestant engine = engine(name).apply(targets);
                    long bytes = Heap.keptBy(() -> {
                        IntStream.range(0, targets).forEach(target -> give(engine, target));
                        IntStream.range(0, 300).forEach(i -> engine.step(Contestant.STEP));
                        return engine;
                    });
                    return name + " " + bytes / targets;
                })
                .collect(Collectors.joining(", ", workload + ", bytes kept for each target's action: ", ""));
    }
}
