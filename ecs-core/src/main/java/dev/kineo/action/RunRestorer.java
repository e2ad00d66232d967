package dev.kineo.action;

import static dev.kineo.action.RunRecorder.ENDED;
import static dev.kineo.action.RunRecorder.ROOT;

import com.artemis.utils.IntBag;
import dev.kineo.action.RunSnapshot.Piece;
import dev.kineo.action.internal.leaf.LeafTable;
import dev.kineo.action.internal.leaf.RunningLeaves;
import dev.kineo.action.internal.run.GroupRef;
import dev.kineo.action.internal.run.Program;
import dev.kineo.action.internal.run.RetimeTable;
import dev.kineo.action.internal.run.RunTable;
import dev.kineo.action.internal.run.RunTimes;
import dev.kineo.action.internal.saving.RunState;
import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Rows;
import dev.kineo.time.internal.Timelines;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;

/** Puts runs back into the tables. Their leaves go in last, oldest first, which keeps their order across runs. */
final class RunRestorer {
    private final Interpreter interpreter;
    private final RunTable runs;
    private final RetimeTable retimes;
    private final Timelines timelines;
    private final List<RunState> states;
    private final List<SnapshotCheck> checks;
    private final IntUnaryOperator ids;
    private final List<Later> later = new ArrayList<>();
    private final IntBag ended = new IntBag(4);

    /** Checks all the snapshots, and changes nothing. */
    RunRestorer(Interpreter interpreter, List<RunState> states, IntUnaryOperator ids) {
        this.interpreter = interpreter;
        this.states = states;
        this.ids = ids;
        runs = interpreter.shared.table();
        retimes = interpreter.shared.retimes();
        timelines = interpreter.agenda.timelines();
        checks = states.stream().map(SnapshotCheck::new).toList();
    }

    List<ActionHandle> restore() {
        List<ActionHandle> handles = new ArrayList<>();
        for (int i = 0; i < states.size(); i++) {
            handles.add(restore(states.get(i), checks.get(i)));
        }
        later.sort(Comparator.comparingLong(Later::order));
        later.forEach(leaf -> leaf.work.run());
        for (int i = 0; i < ended.size(); i++) {
            retimes.close(ended.get(i));
        }
        return Collections.unmodifiableList(handles);
    }

    private Handle restore(RunState state, SnapshotCheck check) {
        RunSnapshot snapshot = state.run();
        RunControls controls = interpreter.controls();
        Node owner = find(snapshot.entity());
        if (!owner.isAlive()) {
            return controls.ended(snapshot.action(), Outcome.REMOVED);
        }
        int run = interpreter.add(owner, snapshot.action().program());
        runs.setTag(run, snapshot.tag());
        runs.setRole(run, state.role());
        runs.setOrigin(run, state.origin());
        runs.mark(run, state.pauses() << RunRecorder.PAUSE_SHIFT & (RunTable.PAUSED | RunTable.PAUSED_BY_ENTITY), true);
        restoreTime(run, state);
        Handle handle = controls.handle(run);
        if (snapshot.parts().isEmpty()) {
            controls.awaitFirstTick(handle);
        }
        int[] parts = new int[snapshot.parts().size()];
        for (int i = 0; i < parts.length; i++) {
            restorePart(run, check, snapshot.parts().get(i), i, parts);
        }
        return handle;
    }

    private void restoreTime(int run, RunState state) {
        RunSnapshot snapshot = state.run();
        boolean paused = runs.has(run, RunTable.PAUSED);
        if (state.timeline() != null || paused || snapshot.speed() != 1) {
            int own = interpreter.controls().ownTimeline(run);
            Timelines.State time = Objects.requireNonNullElse(state.timeline(), timelines.state(own));
            timelines.restore(own, new Timelines.State(time.anchor(), time.local(), snapshot.speed()));
            timelines.setStopped(own, paused);
        }
        if (!snapshot.parts().isEmpty() && timelines.now(runs.timeline(run)) != snapshot.elapsedMicros()) {
            timelines.jump(interpreter.controls().ownTimeline(run), snapshot.elapsedMicros());
        }
    }

    private void restorePart(int run, SnapshotCheck check, Piece piece, int index, int[] parts) {
        int node = check.nodes[index];
        double[] numbers = check.numbers[index];
        int parent = piece.parent() < 0 ? GroupRef.NONE : parts[piece.parent()];
        int timeline = piece.timeline() == ROOT
                ? RetimeTable.RUN_TIME
                : RetimeTable.timelineOf(GroupRef.row(parts[piece.timeline()]));
        Node target = find(piece.target());
        int entity = target.isAlive() ? target.entity() : Rows.NONE;
        double start = piece.startMicros();
        RunningLeaves leaves = interpreter.leaves();
        if (target.isAlive()) {
            interpreter.decideStacking(target);
        }
        int op = check.op(index);
        if (check.isPending(index) || op == Program.INSTANT) {
            int flag = check.isPending(index) ? LeafTable.PENDING : LeafTable.FIRED;
            later.add(new Later(
                    piece.order(),
                    () -> interpreter.await(leaves.addSilent(run, node, parent, timeline, entity, start, 0, flag))));
        } else if (op == Program.LEAF || op == Program.OPEN) {
            later.add(new Later(piece.order(), () -> {
                interpreter.intervals.hold(entity);
                int row = leaves.restore(run, node, parent, timeline, entity, start, numbers, piece.picture());
                if (piece.parent() != ENDED) {
                    interpreter.await(row);
                }
            }));
        } else if (op == Program.SEQUENCE) {
            parts[index] = GroupRef.of(
                    GroupRef.SEQUENCE, interpreter.sequences.open(run, node, parent, entity, (int) numbers[0], start));
        } else if (op == Program.REPEAT) {
            parts[index] = GroupRef.of(
                    GroupRef.REPEAT, interpreter.repeats.open(run, node, parent, entity, (long) numbers[0], start));
        } else if (op == Program.SPAWN) {
            parts[index] = GroupRef.of(
                    GroupRef.SPAWN, interpreter.spawns.open(run, node, parent, entity, (int) numbers[0], numbers[1]));
        } else {
            int row = retimes.add(run, runs.program(run), node, parent, timeline, start, 0);
            parts[index] = GroupRef.of(GroupRef.RETIMED, row);
            retimes.addRemaining(row, check.children[index] + (op == Program.SPEED ? 0 : 1));
            if (piece.parent() == ENDED) {
                ended.add(row);
            } else if (op != Program.SPEED) {
                RunTimes times = interpreter.shared.times();
                later.add(new Later(
                        piece.order(),
                        () -> interpreter.warps().awaitEnd(row, times.now(times.resolve(run, timeline)) - start)));
            }
        }
    }

    private Node find(int id) {
        return interpreter.entities.node(id == Target.NONE ? id : ids.applyAsInt(id));
    }

    private record Later(long order, Runnable work) {}
}
