package dev.kineo.action;

import static dev.kineo.time.internal.Rows.NONE;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.internal.OpenLeaf;
import dev.kineo.action.internal.leaf.LeafTable;
import dev.kineo.action.internal.leaf.RunningLeaves;
import dev.kineo.action.internal.run.CallStack;
import dev.kineo.action.internal.run.OutcomePage;
import dev.kineo.action.internal.run.Program;
import dev.kineo.action.internal.run.RunTable;
import dev.kineo.action.internal.saving.RunSaving;
import dev.kineo.action.internal.saving.RunState;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Appointment;
import dev.kineo.time.internal.Rank;
import dev.kineo.time.internal.Timelines;
import java.util.ArrayList;
import java.util.List;

/** What handles and selections do with a run that goes on: its speed, its pauses, its first tick and its snapshot. */
final class RunControls {
    final Agenda agenda;
    final RunTable runs;
    final RunForecast forecast;

    private final Interpreter interpreter;

    private final Timelines timelines;
    private final CallStack calls;
    private final LeafTable table;
    private final RunningLeaves leaves;

    private final List<Handle> unstarted = new ArrayList<>();

    RunControls(Interpreter interpreter, LeafTable table) {
        this.interpreter = interpreter;
        this.table = table;

        agenda = interpreter.agenda;

        timelines = agenda.timelines();
        runs = interpreter.shared.table();
        calls = interpreter.shared.calls();
        leaves = interpreter.leaves();
        forecast = new RunForecast(interpreter, table);
    }

    RunEndings endings() {
        return interpreter.endings();
    }

    Handle handle(int run) {
        return new Handle(this, run, runs.page(run), runs.slot(run), runs.program(run));
    }

    /** The handle of a run that never began. */
    Handle ended(Action action, Outcome outcome) {
        return new Handle(this, NONE, RunTable.pageOfEnded(outcome), 0, action.program());
    }

    /** Oldest first. */
    List<Handle> handlesOf(Node node) {
        if (!node.isAlive() || runs.first(node.entity()) == NONE) {
            return List.of();
        }
        List<Handle> handles = new ArrayList<>(2);
        for (int run = runs.first(node.entity()); run != NONE; run = runs.next(run)) {
            handles.add(handle(run));
        }
        return handles;
    }

    /** In microseconds. */
    double elapsed(int run) {
        return runs.has(run, RunTable.UNSTARTED)
                ? 0
                : Math.max(0, timelines.now(runs.timeline(run)) - runs.origin(run));
    }

    double speed(int run) {
        return runs.has(run, RunTable.OWN_TIMELINE) ? timelines.rate(runs.timeline(run)) : 1;
    }

    void pause(int run, int reason) {
        if (!runs.has(run, reason)) {
            runs.mark(run, reason, true);
            setSpeed(run, speed(run));
        }
    }

    void resume(int run, int reason) {
        if (runs.has(run, reason | RunTable.PAUSED_BY_EITHER)) {
            runs.mark(run, reason | RunTable.PAUSED_BY_EITHER, false);
            setSpeed(run, speed(run));
        }
    }

    /** The run's own timeline. One that shares its owner's is first given one that shows the same time. */
    int ownTimeline(int run) {
        if (!runs.has(run, RunTable.OWN_TIMELINE)) {
            runs.setTimeline(run, timelines.add(runs.timeline(run)));
            runs.mark(run, RunTable.OWN_TIMELINE, true);
        }
        return runs.timeline(run);
    }

    void awaitFirstTick(Handle handle) {
        runs.mark(handle.row, RunTable.UNSTARTED, true);
        unstarted.add(handle);
    }

    /** Has the runs that wait for their first tick begin at the end of this step. */
    void bookFirstTicks() {
        if (!unstarted.isEmpty()) {
            List<Handle> booked = List.copyOf(unstarted);
            unstarted.clear();
            agenda.requestAtStepEnd(Appointment.of(
                    Rank.ACTION,
                    () -> booked.forEach(handle -> {
                        if (!handle.isDone() && runs.has(handle.row, RunTable.UNSTARTED)) {
                            beginLate(handle.row);
                        }
                    })));
        }
    }

    void beginLate(int run) {
        runs.mark(run, RunTable.UNSTARTED, false);
        runs.setOrigin(run, timelines.now(runs.timeline(run)));
        interpreter.begin(run);
    }

    RunSnapshot snapshot(Handle handle) {
        return new RunRecorder(interpreter, table, settled(handle).row, runs.origin(handle.row)).snapshot();
    }

    List<RunSaving.Waiting> leavesOf(int entity) {
        if (runs.first(entity) == NONE) {
            return List.of();
        }
        List<RunSaving.Waiting> found = new ArrayList<>(2);
        for (int run = runs.first(entity), place = 0; run != NONE; run = runs.next(run), place++) {
            Program program = runs.program(run);
            for (int row = table.firstOfRun(run); row != NONE; row = table.nextOfRun(row)) {
                found.add(new RunSaving.Waiting(
                        place,
                        program.action(),
                        program.action(table.node(row)),
                        agenda.leafTime(row),
                        table.order(row)));
            }
        }
        return found;
    }

    List<RunState> states(Node node) {
        List<RunState> states = new ArrayList<>(1);
        for (Handle handle : handlesOf(node)) {
            states.add(new RunRecorder(interpreter, table, settled(handle).row, 0).state());
        }
        return states;
    }

    /** Sets its speed, and stops its time or lets that go on, as its flags say. */
    void setSpeed(int run, double speed) {
        boolean stopped = runs.has(run, RunTable.PAUSED | RunTable.FINISHING);
        timelines.change(ownTimeline(run), speed, stopped);
        reschedule(run);
        if (stopped || speed == 0) {
            // A stopped run is not sampled, so its values are brought up to date now.
            show(run, runs.page(run), runs.slot(run));
        }
    }

    void reschedule(int run) {
        for (int row = table.firstOfRun(run); row != NONE; row = table.nextOfRun(row)) {
            leaves.retime(row);
            if (table.has(row, LeafTable.OPEN)) {
                ((OpenLeaf) table.model(row)).retimed(interpreter.world(), row);
            }
            if (!table.has(row, LeafTable.LINGERS)) {
                interpreter.await(row);
            }
        }
    }

    /** Brings each entity that a run writes up to date. Returns false if a game's code has ended the run meanwhile. */
    @CanIgnoreReturnValue
    boolean show(int run, OutcomePage page, int slot) {
        int shown = NONE;
        for (int row = table.firstOfRun(run); row != NONE; row = table.nextOfRun(row)) {
            if (table.entity(row) != NONE && table.entity(row) != shown) {
                shown = table.entity(row);
                leaves.bringUp(shown);
                if (!runs.holds(run, page, slot)) {
                    return false;
                }
            }
        }
        return true;
    }

    private Handle settled(Handle handle) {
        if (calls.holds(handle.row) || !show(handle.row, runs.page(handle.row), runs.slot(handle.row))) {
            throw new IllegalStateException(
                    handle.action() + " cannot be copied from inside its own callback; copy it between steps");
        }
        return handle;
    }
}
