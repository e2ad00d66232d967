package dev.kineo.bench;

import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Each target loops through one kind of leaf under one easing, for every pair of them.
 */
@Workload(
        value = "sweep",
        cells = {"motion", "bend"})
@Warmup(iterations = 1, time = 20, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 3, time = 50, timeUnit = TimeUnit.MILLISECONDS)
public class Sweep extends ThreeWayContest {
    @Param
    public Motion motion = Motion.MOVE_BY;

    @Param
    public Bend bend = Bend.LINEAR;

    /** Whether a contestant has the leaf of a cell. */
    public static boolean has(String contestant, List<String> cell) {
        return !(contestant.equals("libGdx") && cell.contains(Motion.SPLINE.name()));
    }

    @Override
    void give(Contestant engine, int target) {
        engine.loop(target, new SplittableRandom(target).nextInt(Contestant.VARIANTS), motion, bend);
    }

    /** Every pair is among what is played beforehand, so that no cell is the first to meet its code. */
    @Override
    void practise(Contestant engine, int target) {
        List<Motion> motions = List.of(Motion.values());
        List<Bend> bends = List.of(Bend.values());
        Motion kind = motions.get(target / bends.size() % motions.size());
        if (target % 5 == 0 || (kind == Motion.SPLINE && engine instanceof GdxContestant)) {
            engine.assorted(target);
        } else {
            engine.loop(target, target, kind, bends.get(target % bends.size()));
        }
    }

    @Override
    void age() {
        IntStream.range(0, 8).forEach(i -> contestant.step(0.15));
    }

    @Override
    void check() {
        expectChange(target -> contestant.value(target, motion), 6, 0.11);
    }
}
