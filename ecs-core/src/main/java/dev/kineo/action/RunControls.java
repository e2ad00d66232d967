package dev.kineo.action;

import static dev.kineo.time.internal.Rows.NONE;

import com.artemis.Component;
import com.artemis.utils.IntBag;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.internal.RunControl;
import dev.kineo.action.internal.RunState;
import dev.kineo.action.internal.leaf.LeafTable;
import dev.kineo.action.internal.leaf.RunningLeaves;
import dev.kineo.action.internal.run.CallStack;
import dev.kineo.action.internal.run.OutcomePage;
import dev.kineo.action.internal.run.Part;
import dev.kineo.action.internal.run.PartTable;
import dev.kineo.action.internal.run.RunTable;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Lifecycle;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.TimeScales;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Appointment;
import dev.kineo.time.internal.Rank;
import dev.kineo.time.internal.Timelines;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** What befalls a run from outside: handles and selections, and the death, the time and the components of its entity. */
final class RunControls implements Lifecycle {
    final Agenda agenda;
    final RunTable runs;
    RunControl.@Nullable Owner machines;

    private final Interpreter interpreter;
    private final Entities entities;
    private final Timelines timelines;
    private final CallStack calls;
    private final LeafTable table;
    private final RunningLeaves leaves;
    private final HoldingSystem<?>[] systems;
    private final IntConsumer closing;
    private final List<Handle> unstarted = new ArrayList<>();

    /** The runs whose owners have died, and how many of them have been ended. */
    private final IntBag orphans = new IntBag();

    private int endedOrphans;

    /** The entities that may have lost their last row since the interpreter's last turn, and those that then had none. */
    private final IntBag mayRest = new IntBag();

    private final IntBag resting;

    RunControls(Interpreter interpreter, LeafTable table, List<HoldingSystem<?>> systems, IntBag resting) {
        this.interpreter = interpreter;
        this.table = table;
        this.systems = systems.toArray(HoldingSystem<?>[]::new);
        this.resting = resting;
        agenda = interpreter.agenda;
        entities = interpreter.entities;
        timelines = agenda.timelines();
        runs = interpreter.shared.table();
        calls = interpreter.shared.calls();
        leaves = interpreter.leaves();
        closing = interpreter::closeAll;
    }

    Handle handle(int run) {
        return new Handle(
                this, run, runs.page(run), runs.slot(run), runs.program(run).action());
    }

    /** The handle of a run that never began. */
    Handle ended(Action action, Outcome outcome) {
        return new Handle(this, NONE, RunTable.pageOfEnded(outcome), 0, action);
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

    void setSpeed(int run, double speed) {
        changeTime(run, speed);
    }

    void pause(int run, int reason) {
        if (!runs.has(run, reason)) {
            runs.mark(run, reason, true);
            changeTime(run, speed(run));
        }
    }

    void resume(int run, int reason) {
        if (runs.has(run, reason | RunTable.PAUSED_BY_EITHER)) {
            runs.mark(run, reason | RunTable.PAUSED_BY_EITHER, false);
            changeTime(run, speed(run));
        }
    }

    /** Gives a run a timeline of its own, which reads what its owner's does, unless it has one. */
    int ownTimeline(int run) {
        if (!runs.has(run, RunTable.OWN_TIMELINE)) {
            runs.setTimeline(run, timelines.add(runs.timeline(run)));
            runs.mark(run, RunTable.OWN_TIMELINE, true);
        }
        return runs.timeline(run);
    }

    /** Ends a run whose action has reached its end, at a time of its timeline. */
    void complete(int run, double at) {
        calls.at(Part.NONE);
        boolean asPlanned = Double.isFinite(runs.program(run).action().length);
        close(run, Outcome.FINISHED, asPlanned ? Double.NaN : at - runs.origin(run));
    }

    /** Ends a run where it is. */
    void abort(int run, Outcome outcome) {
        OutcomePage page = runs.page(run);
        int slot = runs.slot(run);
        // Showing the last values can call a game, which may end this run itself.
        if (!show(run, page, slot)) {
            return;
        }
        for (int row = table.firstOfRun(run); row != NONE; row = table.firstOfRun(run)) {
            leaves.revert(row);
            if (!runs.holds(run, page, slot)) {
                return;
            }
            int parent = table.has(row, LeafTable.LINGERS) ? Part.NONE : table.parent(row);
            agenda.cancelLeaf(row);
            mayRest(run, table.entity(row));
            leaves.remove(row);
            interpreter.closeAll(parent);
        }
        close(run, outcome, elapsed(run));
    }

    /** Jumps runs to their ends. One that is in a callback of its own does that as soon as that returns. */
    void finish(List<Handle> handles, boolean skipping) {
        List<Handle> ready = new ArrayList<>();
        for (Handle handle : handles) {
            if (!handle.isDone() && !runs.has(handle.row, RunTable.FINISHING)) {
                boolean later = calls.holds(handle.row);
                runs.mark(handle.row, RunTable.FINISH_WANTED, later);
                runs.mark(handle.row, skipping ? RunTable.SKIP_WANTED : 0, true);
                if (!later) {
                    runs.mark(handle.row, RunTable.FINISHING, true);
                    changeTime(handle.row, speed(handle.row));
                    ready.add(handle);
                }
            }
        }
        ready.removeIf(Handle::isDone);
        RunControl.Owner owner = skipping ? machines : null;
        int queued = owner == null ? 0 : owner.queued();
        Runnable finishing =
                () -> interpreter.warps().finish(ready, owner == null ? () -> {} : () -> owner.catchUp(queued));
        if (skipping) {
            interpreter.sounds.quietly(finishing);
        } else {
            finishing.run();
        }
    }

    /** Finishes the runs of the current scene that have a tag, as a cut-scene is skipped. */
    void skip(String tag) {
        List<Handle> tagged = new ArrayList<>();
        for (int run = 0; run < runs.size(); run++) {
            if (runs.isLive(run)
                    && runs.tag(run).equals(tag)
                    && runs.owner(run) != NONE
                    && !entities.node(runs.owner(run)).isFrozen()) {
                tagged.add(handle(run));
            }
        }
        tagged.sort(Comparator.comparingLong(Handle::serial));
        agenda.asTurn(() -> finish(tagged, true));
    }

    void stopThoseOfState(int entity) {
        for (int run = runs.first(entity); run != NONE; ) {
            if (runs.role(run) < RunControl.OF_STATE) {
                run = runs.next(run);
            } else {
                abort(run, Outcome.STOPPED);
                run = runs.first(entity);
            }
        }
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

    List<RunState> states(Node node) {
        List<RunState> states = new ArrayList<>(1);
        for (Handle handle : handlesOf(node)) {
            states.add(new RunRecorder(interpreter, table, settled(handle).row, 0).state());
        }
        return states;
    }

    /** Notes that a row of a run has gone. Its owner is looked at in any case when the run ends. */
    void mayRest(int run, int entity) {
        if (entity != runs.owner(run) && entity != NONE) {
            mayRest.add(entity);
        }
    }

    void listResting() {
        resting.setSize(0);
        for (int i = 0; i < mayRest.size(); i++) {
            int entity = mayRest.get(i);
            boolean idle = true;
            for (int j = 0; j < systems.length && idle; j++) {
                idle = systems[j].table().first(entity) == NONE;
            }
            if (idle) {
                resting.add(entity);
            }
        }
        mayRest.setSize(0);
    }

    /** Stops the actions of each entity whose component a game has removed through Artemis. */
    void noticeRemovals() {
        for (HoldingSystem<?> system : systems) {
            while (!system.lost.isEmpty()) {
                int entity = system.lost.removeIndex(system.lost.size() - 1);
                agenda.asTurn(() -> noticeRemovals(entity));
            }
        }
    }

    void noticeRemovals(int entity) {
        for (HoldingSystem<?> system : systems) {
            if (system.noticeRemoval(entity)) {
                PartTable parts = system.table();
                List<Handle> holders = new ArrayList<>();
                for (int row = parts.first(entity); row != NONE; row = parts.next(row)) {
                    holders.add(handle(parts.run(row)));
                }
                holders.forEach(Handle::stop);
            }
        }
    }

    @Override
    public void componentRemoved(Node node, Class<? extends Component> type) {
        leaves.componentRemoved(node, type);
        noticeRemovals(node.entity());
    }

    @Override
    public void dying(Node node) {
        if (node.hasActed()) {
            runs.orphan(node.entity(), orphans);
            for (HoldingSystem<?> system : systems) {
                system.orphan(node);
            }
            table.orphan(node.entity());
        }
    }

    @Override
    public void removed(Node node) {
        while (endedOrphans < orphans.size()) {
            int run = orphans.get(endedOrphans++);
            if (runs.isLive(run) && runs.has(run, RunTable.ORPHANED)) {
                abort(run, Outcome.REMOVED);
            }
        }
        orphans.setSize(0);
        endedOrphans = 0;
    }

    @Override
    public void retimed(List<Node> nodes) {
        List<Handle> stopped = new ArrayList<>();
        for (Node node : nodes) {
            for (int run = node.isAlive() ? runs.first(node.entity()) : NONE; run != NONE; run = runs.next(run)) {
                if (runs.has(run, RunTable.OWN_TIMELINE)) {
                    timelines.reparent(runs.timeline(run), node.timeline());
                } else {
                    runs.setTimeline(run, node.timeline());
                }
                runs.mark(run, RunTable.PAUSED_BY_ENTITY, TimeScales.isInPause(node));
                reschedule(run);
                if (timelines.speed(runs.timeline(run)) == 0) {
                    stopped.add(handle(run));
                }
            }
        }
        for (Handle handle : stopped) {
            if (!handle.isDone()) {
                show(handle.row, runs.page(handle.row), runs.slot(handle.row));
            }
        }
    }

    private void changeTime(int run, double speed) {
        boolean stopped = runs.has(run, RunTable.PAUSED | RunTable.FINISHING);
        timelines.change(ownTimeline(run), speed, stopped);
        reschedule(run);
        if (stopped || speed == 0) {
            // It is sampled no more, so this is its last chance to show the present.
            show(run, runs.page(run), runs.slot(run));
        }
    }

    private void reschedule(int run) {
        for (int row = table.firstOfRun(run); row != NONE; row = table.nextOfRun(row)) {
            leaves.retime(row);
            if (!table.has(row, LeafTable.LINGERS)) {
                interpreter.await(row);
            }
        }
    }

    /** Brings each entity that a run writes up to date. Returns whether the run has outlived that. */
    @CanIgnoreReturnValue
    private boolean show(int run, OutcomePage page, int slot) {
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

    private void close(int run, Outcome outcome, double elapsed) {
        calls.end(run, closing);
        int owner = runs.owner(run);
        int role = runs.role(run);
        Consumer<Outcome> callback = runs.callback(run);
        runs.page(run).record(runs.slot(run), outcome, elapsed, speed(run));
        runs.page(run).setTag(runs.slot(run), runs.tag(run));
        if (runs.has(run, RunTable.OWN_TIMELINE)) {
            timelines.remove(runs.timeline(run));
        }
        leaves.unreserve(run);
        runs.remove(run);
        if (owner != NONE) {
            mayRest.add(owner);
        }
        if (role > RunControl.OF_STATE && outcome == Outcome.FINISHED && machines != null) {
            machines.arrived(owner, role);
        }
        if (role == RunControl.ALONE && owner != NONE) {
            entities.discard(entities.node(owner));
        }
        if (callback != null) {
            leaves.bringUp(owner);
            try {
                if (agenda.cycles().allows()) {
                    callback.accept(outcome);
                }
            } catch (RuntimeException | Error thrown) {
                agenda.fail(thrown);
            }
        }
    }
}
