package dev.kineo.action;

import static dev.kineo.time.internal.Rows.NONE;

import dev.kineo.action.internal.ActionStarter;
import dev.kineo.action.internal.ActionStopper;
import dev.kineo.action.internal.OpenLeaf;
import dev.kineo.action.internal.leaf.LeafTable;
import dev.kineo.action.internal.leaf.RunningLeaves;
import dev.kineo.action.internal.run.CallStack;
import dev.kineo.action.internal.run.GroupRef;
import dev.kineo.action.internal.run.OutcomePage;
import dev.kineo.action.internal.run.Program;
import dev.kineo.action.internal.run.RetimeTable;
import dev.kineo.action.internal.run.RunTable;
import dev.kineo.scene.internal.Entities;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Appointment;
import dev.kineo.time.internal.Rank;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** How a run ends: by reaching its end, by being stopped where it is, or by being played to its end at once. */
final class RunEndings {
    ActionStopper.@Nullable Owner machines;

    private final Interpreter interpreter;
    private final Agenda agenda;
    private final Entities entities;
    private final RunTable runs;
    private final RetimeTable retimes;
    private final CallStack calls;
    private final LeafTable table;
    private final RunningLeaves leaves;
    private final RunControls controls;
    private final RestingEntities resting;
    private final IntConsumer closing = this::closeAll;
    /** Cut-scenes that were told to finish from inside one of them. */
    private final List<Handle> toSkip = new ArrayList<>(0);

    private final Appointment skippingLater = Appointment.of(Rank.QUEUE, this::skipLater);

    RunEndings(Interpreter interpreter, LeafTable table, RestingEntities resting) {
        this.interpreter = interpreter;
        this.table = table;
        this.resting = resting;
        agenda = interpreter.agenda;
        entities = interpreter.entities;
        runs = interpreter.shared.table();
        retimes = interpreter.shared.retimes();
        calls = interpreter.shared.calls();
        leaves = interpreter.leaves();
        controls = interpreter.controls();
    }

    /** Ends a run whose action has reached its end, at a time of its timeline. */
    void complete(int run, double at) {
        calls.at(GroupRef.NONE);
        Program program = runs.program(run);
        boolean asPlanned = Double.isFinite(program.length(program.root()));
        close(run, Outcome.FINISHED, asPlanned ? Double.NaN : at - runs.origin(run), 0);
    }

    /** Ends a run where it is. */
    void abort(int run, Outcome outcome) {
        OutcomePage page = runs.page(run);
        int slot = runs.slot(run);
        double length = Double.isNaN(runs.program(run).action().length) ? controls.forecast.length(run) : 0;
        // Writing the last values can call a game's code, which may end this run itself.
        if (!runs.holds(run, page, slot) || !controls.show(run, page, slot)) {
            return;
        }
        for (int row = nextToStop(run); row != NONE; row = nextToStop(run)) {
            leaves.revert(row);
            if (!runs.holds(run, page, slot)) {
                return;
            }
            int parent = table.has(row, LeafTable.LINGERS) ? GroupRef.NONE : table.parent(row);
            agenda.cancelLeaf(row);
            resting.note(run, table.entity(row));
            leaves.remove(row);
            closeAll(parent);
        }
        close(run, outcome, controls.elapsed(run), length);
    }

    /** Jumps runs to their ends. A run whose own callback is running does so once that callback returns. */
    void finish(List<Handle> handles, boolean skipping) {
        List<Handle> ready = new ArrayList<>();
        for (Handle handle : handles) {
            if (!handle.isDone() && !runs.has(handle.row, RunTable.FINISHING) && canBeSkipped(handle.row)) {
                boolean later = calls.holds(handle.row);
                runs.mark(handle.row, RunTable.FINISH_WANTED, later);

                if (!later) {
                    runs.mark(handle.row, RunTable.FINISHING, true);
                    controls.setSpeed(handle.row, controls.speed(handle.row));
                    ready.add(handle);
                }
            }
        }
        ready.removeIf(Handle::isDone);
        ActionStopper.Owner owner = skipping ? machines : null;
        int queued = owner == null ? 0 : owner.queued();
        Runnable finishing = () -> interpreter.warps().finish(ready, () -> {
            if (owner != null) {
                owner.catchUp(queued);
            }
            interpreter.tasks().beforeJump();
        });
        if (skipping) {
            interpreter.sounds.quietly(finishing);
        } else {
            finishing.run();
        }
    }

    /** Has a run played to its end beside one that is being finished, from where that has come. */
    void finishBeside(int leader, Handle follower) {
        if (!calls.holds(follower.row) && canBeSkipped(follower.row)) {
            runs.mark(follower.row, RunTable.FINISHING, true);
            controls.setSpeed(follower.row, controls.speed(follower.row));
            if (!follower.isDone() && !interpreter.warps().join(leader, follower)) {
                stopFinishing(follower.row);
            }
        }
    }

    /** Lets a run that is being finished play on as usual, from where it has come. */
    void stopFinishing(int run) {
        runs.mark(run, RunTable.FINISHING, false);
        interpreter.warps().release(run);
        controls.setSpeed(run, controls.speed(run));
    }

    private boolean canBeSkipped(int run) {
        for (int row = table.firstOfRun(run); row != NONE; row = table.nextOfRun(row)) {
            if (table.has(row, LeafTable.OPEN) && !((OpenLeaf) table.model(row)).canBeSkipped()) {
                return false;
            }
        }
        return true;
    }

    /**
     * Finishes the runs of the current scene that have a tag, as a cut-scene is skipped. If one of them is what asks, all
     * wait until it has returned, so that they still go side by side.
     */
    void skip(String tag) {
        List<Handle> tagged = new ArrayList<>();
        for (int run = 0; run < runs.size(); run++) {
            if (runs.isLive(run)
                    && runs.tag(run).equals(tag)
                    && runs.owner(run) != NONE
                    && !entities.node(runs.owner(run)).isFrozen()) {
                tagged.add(controls.handle(run));
            }
        }
        tagged.sort(Comparator.comparingLong(Handle::serial));
        if (tagged.stream().anyMatch(handle -> calls.holds(handle.row))) {
            tagged.stream()
                    .filter(handle -> !runs.has(handle.row, RunTable.FINISHING))
                    .forEach(toSkip::add);
            agenda.request(skippingLater);
        } else {
            agenda.asTurn(() -> finish(tagged, true));
        }
    }

    private void skipLater() {
        // What they have queued so far would have happened before any time passed.
        if (machines != null) {
            machines.catchUp(0);
        }
        List<Handle> tagged = List.copyOf(toSkip);
        toSkip.clear();
        finish(tagged, true);
    }

    void stopThoseOfState(int entity) {
        stopWhere(entity, run -> runs.role(run) >= ActionStarter.OF_STATE);
    }

    void stopMotions(int entity, @Nullable Action draw) {
        stopWhere(
                entity,
                run -> runs.role(run) > ActionStarter.OF_STATE
                        || runs.program(run).action() == draw);
    }

    /** One that waits for something is not paused, since it may be the very cause of the visit. */
    void suspendMotion(int entity, Action motion, int role) {
        int run = find(entity, motion, role);
        if (run != NONE) {
            runs.setRole(run, ActionStarter.OF_STATE);
            if ((runs.program(run).ops() & 1 << Program.OPEN) == 0) {
                controls.pause(run, RunTable.PAUSED_BY_HANDLE);
            }
        }
    }

    boolean resumeMotion(int entity, Action motion, int role) {
        int run = find(entity, motion, ActionStarter.OF_STATE);
        if (run != NONE) {
            runs.setRole(run, role);
            controls.resume(run, RunTable.PAUSED_BY_HANDLE);
        }
        return run != NONE;
    }

    void dropMotion(int entity, Action motion) {
        int run = find(entity, motion, ActionStarter.OF_STATE);
        if (run != NONE && runs.has(run, RunTable.PAUSED_BY_HANDLE)) {
            abort(run, Outcome.STOPPED);
        }
    }

    private int find(int entity, Action action, int role) {
        int run = runs.first(entity);
        while (run != NONE && (runs.role(run) != role || runs.program(run).action() != action)) {
            run = runs.next(run);
        }
        return run;
    }

    private void stopWhere(int entity, IntPredicate chosen) {
        for (int run = runs.first(entity); run != NONE; ) {
            if (!chosen.test(run)) {
                run = runs.next(run);
            } else {
                abort(run, Outcome.STOPPED);
                run = runs.first(entity);
            }
        }
    }

    private void close(int run, Outcome outcome, double elapsed, double length) {
        calls.end(run, closing);
        int owner = runs.owner(run);
        int role = runs.role(run);
        Consumer<Outcome> callback = runs.callback(run);
        if (!Double.isNaN(elapsed) || runs.has(run, RunTable.OWN_TIMELINE | RunTable.HAS_TAG)) {
            runs.page(run).record(runs.slot(run), outcome, elapsed, length, controls.speed(run));
            runs.page(run).setTag(runs.slot(run), runs.tag(run));
        }
        if (runs.has(run, RunTable.OWN_TIMELINE)) {
            agenda.timelines().remove(runs.timeline(run));
        }
        leaves.unreserve(run);
        runs.remove(run);

        if (role > ActionStarter.OF_STATE && outcome == Outcome.FINISHED && machines != null) {
            machines.arrived(owner, role);
        }
        if (role == ActionStarter.ALONE && owner != NONE) {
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
        if (table.first(owner) == NONE) {
            resting.note(owner);
        }
    }

    /** Removes a group whose run is being stopped, and all above it. */
    private void closeAll(int first) {
        for (int part = first; part != GroupRef.NONE && isOpen(part); ) {
            int row = GroupRef.row(part);
            int kind = GroupRef.kind(part);
            part = kind == GroupRef.RETIMED
                    ? retimes.parent(row)
                    : interpreter.tableOf(kind).parent(row);
            if (kind != GroupRef.RETIMED) {
                resting.note(
                        interpreter.tableOf(kind).run(row),
                        interpreter.tableOf(kind).entity(row));
            }
            switch (kind) {
                case GroupRef.SEQUENCE -> interpreter.sequences.close(row);
                case GroupRef.REPEAT -> interpreter.repeats.close(row);
                case GroupRef.SPAWN -> interpreter.spawns.close(row);
                default -> retimes.close(row);
            }
        }
    }

    private boolean isOpen(int part) {
        return GroupRef.kind(part) == GroupRef.RETIMED
                ? retimes.isOpen(GroupRef.row(part))
                : interpreter.tableOf(GroupRef.kind(part)).isLive(GroupRef.row(part));
    }

    /**
     * Each entity's leaves are removed oldest first. The order affects how their sum is rounded, so it must be the same
     * after a load.
     */
    private int nextToStop(int run) {
        int any = table.firstOfRun(run);
        int row = any == NONE || table.entity(any) == NONE ? NONE : table.first(table.entity(any));
        while (row != NONE && table.run(row) != run) {
            row = table.next(row);
        }
        return row == NONE ? any : row;
    }
}
