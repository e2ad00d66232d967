package dev.kineo.action;

import dev.kineo.action.RunSnapshot.Piece;
import dev.kineo.action.internal.leaf.LeafTable;
import dev.kineo.action.internal.run.GroupRef;
import dev.kineo.action.internal.run.GroupTable;
import dev.kineo.action.internal.run.Program;
import dev.kineo.action.internal.run.RetimeTable;
import dev.kineo.action.internal.run.RunTable;
import dev.kineo.action.internal.saving.RunState;
import dev.kineo.scene.Picture;
import dev.kineo.time.internal.Rows;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Copies one run out of the tables, as plain data. */
final class RunRecorder {
    static final int ROOT = -1;
    static final int ENDED = -2;

    /** How far the flags of the pauses are shifted in a {@link RunState}. */
    static final int PAUSE_SHIFT = Integer.numberOfTrailingZeros(RunTable.PAUSED_BY_HANDLE);

    private final Interpreter interpreter;
    private final LeafTable table;
    private final RunTable runs;
    private final RetimeTable retimes;
    private final Program program;
    private final int run;
    private final double zero;
    private final List<Action> order;
    private final Map<Integer, BitSet> places = new HashMap<>(2);
    private final IdentityHashMap<Action, Integer> actions = new IdentityHashMap<>(8);
    private final Map<Integer, Integer> indexes = new HashMap<>(8);
    private final List<Piece> pieces = new ArrayList<>(4);

    /** Times on the run's own timeline are counted from {@code zero}. */
    RunRecorder(Interpreter interpreter, LeafTable table, int run, double zero) {
        this.interpreter = interpreter;
        this.table = table;
        this.run = run;
        this.zero = zero;
        runs = interpreter.shared.table();
        retimes = interpreter.shared.retimes();
        program = runs.program(run);
        order = program.action().flatten();
        order.forEach(action -> actions.put(action, actions.size()));
    }

    RunSnapshot snapshot() {
        List<Integer> rows = new ArrayList<>();
        for (int row = table.firstOfRun(run); row != Rows.NONE; row = table.nextOfRun(row)) {
            rows.add(row);
        }
        rows.sort(Comparator.comparingLong(table::order));
        rows.forEach(this::addLeaf);
        double now = runs.has(run, RunTable.UNSTARTED)
                ? zero
                : interpreter.agenda.timelines().now(runs.timeline(run));
        return new RunSnapshot(
                runs.owner(run),
                program.action(),
                Math.max(0, now - zero),
                interpreter.controls().speed(run),
                runs.has(run, RunTable.PAUSED),
                runs.tag(run),
                pieces);
    }

    RunState state() {
        int pauses = IntStream.of(
                        RunTable.PAUSED_BY_HANDLE,
                        RunTable.PAUSED_BY_SELECTION,
                        RunTable.PAUSED_BY_EITHER,
                        RunTable.PAUSED_BY_ENTITY)
                .filter(flag -> runs.has(run, flag))
                .sum();
        return new RunState(
                snapshot(),
                runs.origin(run),
                runs.has(run, RunTable.OWN_TIMELINE)
                        ? interpreter.agenda.timelines().state(runs.timeline(run))
                        : null,
                pauses >> PAUSE_SHIFT,
                runs.role(run));
    }

    private void addLeaf(int row) {
        int parent = table.has(row, LeafTable.LINGERS) ? ENDED : indexOf(table.parent(row));
        if (table.has(row, LeafTable.WARP_END)) {
            return;
        }
        double[] numbers = table.has(row, LeafTable.PENDING)
                ? new double[] {Double.NaN}
                : table.has(row, LeafTable.FIRED)
                        ? new double[] {1}
                        : interpreter.leaves().numbersOf(row);
        add(
                table.node(row),
                parent,
                table.timeline(row),
                table.entity(row),
                table.order(row),
                table.start(row),
                numbers,
                interpreter.leaves().pictureOf(row));
    }

    private int indexOf(int part) {
        Integer known = part == GroupRef.NONE ? Integer.valueOf(ROOT) : indexes.get(part);
        if (known != null) {
            return known;
        }
        int row = GroupRef.row(part);
        int kind = GroupRef.kind(part);
        if (kind == GroupRef.RETIMED) {
            int parent = retimes.isOpen(row) ? indexOf(retimes.parent(row)) : ENDED;
            add(
                    retimes.node(row),
                    parent,
                    retimes.outer(row),
                    runs.owner(run),
                    parent == ENDED || retimes.op(row) == Program.SPEED ? 0 : retimes.order(row),
                    retimes.start(row),
                    new double[0],
                    null);
        } else {
            GroupTable groups = interpreter.tableOf(kind);
            int parent = indexOf(groups.parent(row));
            int timeline = timelineBelow(groups.parent(row));
            double[] numbers = switch (kind) {
                case GroupRef.SEQUENCE ->
                    new double[] {interpreter.sequences.table().index(row)};
                case GroupRef.REPEAT ->
                    new double[] {(double) interpreter.repeats.table().round(row)};
                default ->
                    new double[] {
                        interpreter.spawns.table().remaining(row), groups.time(row) - (timeline < 0 ? 0 : zero)
                    };
            };
            add(groups.node(row), parent, timeline, groups.entity(row), 0, groups.time(row), numbers, null);
        }
        indexes.put(part, pieces.size() - 1);
        return pieces.size() - 1;
    }

    /** The timeline of a group's children. Only a pending instant of a {@code reverseTime} starts a group on the one outside. */
    private int timelineBelow(int group) {
        if (group == GroupRef.NONE) {
            return RetimeTable.RUN_TIME;
        }
        int row = GroupRef.row(group);
        if (GroupRef.kind(group) != GroupRef.RETIMED) {
            return timelineBelow(interpreter.tableOf(GroupRef.kind(group)).parent(row));
        }
        return retimes.op(row) == Program.REVERSED ? retimes.outer(row) : RetimeTable.timelineOf(row);
    }

    private void add(
            int node,
            int parent,
            int timeline,
            int entity,
            long order,
            double start,
            double[] numbers,
            @Nullable Picture picture) {
        int timelineIndex = timeline < 0 ? indexOf(GroupRef.of(GroupRef.RETIMED, RetimeTable.rowOf(timeline))) : ROOT;
        pieces.add(new Piece(
                Objects.requireNonNull(actions.get(program.action(node))),
                parent,
                placeOf(program.action(node), parent),
                timelineIndex,
                entity,
                order,
                timeline < 0 ? start : start - zero,
                Arrays.stream(numbers).boxed().toList(),
                picture));
    }

    /** Rows do not know which child of a spawn they are, so this is the first free one that could be theirs. */
    private int placeOf(Action action, int parent) {
        Action group = parent < 0 ? null : order.get(pieces.get(parent).action());
        if (!(group instanceof Group.Spawn)) {
            return 0;
        }
        BitSet taken = places.computeIfAbsent(parent, unused -> new BitSet());
        int place = taken.nextClearBit(0);
        while (place < group.children().size() - 1
                && !SnapshotCheck.leadsTo(group.children().get(place), action)) {
            place = taken.nextClearBit(place + 1);
        }
        taken.set(place);
        return place;
    }
}
