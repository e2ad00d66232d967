package dev.kineo.bench;

import static dev.kineo.machine.Machines.click;
import static dev.kineo.machine.Machines.inState;
import static dev.kineo.machine.Machines.key;
import static dev.kineo.machine.Machines.machine;
import static dev.kineo.machine.Machines.on;
import static dev.kineo.machine.Machines.state;
import static dev.kineo.machine.Machines.test;
import static dev.kineo.machine.Machines.timer;

import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.machine.Machine;
import java.util.ArrayList;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.BenchmarkParams;

/** A step with n machines that wait on a click, a time, a state, a variable, a key and a name, beside one with 100. */
@Workload("idle-machines")
public class IdleMachines extends Timed {
    private static final int FEW = 100;

    @Param("100000")
    public int n;

    private final Kineo kineo = Kineo.builder().build();
    private final List<Actor> waiting = new ArrayList<>();

    @Setup
    public void setUp(BenchmarkParams params) {
        kineo.adoptThread();
        kineo.declare("score", 0);
        Actor lever = kineo.create().machine(machine(state("up"), state("down")));
        Machine machine = machine(
                state(
                        "waiting",
                        click().go("woken"),
                        key("space").go("woken"),
                        on("alarm").go("woken"),
                        timer(10 * Contestant.VERY_LONG).go("woken"),
                        timer().when(inState(lever, "down")).go("woken"),
                        timer().when(test("score", score -> score > 0)).go("woken")),
                state("woken"));
        for (int i = contestant(params).equals("kineo") ? n : FEW; i > 0; i--) {
            waiting.add(kineo.create().size(10, 10).machine(machine));
        }
    }

    @TearDown
    public void tearDown() {
        expect("the count that waits", countIn("waiting"), waiting.size(), 0);
        kineo.variable("score", 1);
        expect("the count that wakes", countIn("woken"), waiting.size(), 0);
    }

    @Benchmark
    public void kineo() {
        kineo.step(Contestant.STEP);
    }

    @Benchmark
    public void with100() {
        kineo.step(Contestant.STEP);
    }

    private double countIn(String state) {
        return (double)
                waiting.stream().filter(actor -> actor.state().equals(state)).count();
    }
}
