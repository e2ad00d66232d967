package dev.kineo.action;

import static dev.kineo.time.internal.Rows.NONE;

import com.artemis.utils.IntBag;
import dev.kineo.action.internal.OpenLeaf;
import dev.kineo.action.internal.leaf.DeadlineOrder;
import dev.kineo.action.internal.leaf.LeafTable;
import dev.kineo.action.internal.leaf.RunningLeaves;
import dev.kineo.action.internal.run.CallStack;
import dev.kineo.action.internal.run.GroupRef;
import dev.kineo.action.internal.run.Program;
import dev.kineo.action.internal.run.RetimeTable;
import dev.kineo.action.internal.run.RunTable;
import dev.kineo.action.internal.run.RunTimes;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Timelines;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/**
 * The part of the interpreter for groups that change time: {@code speed}, eased groups and {@code reverseTime}. It also
 * plays runs to their ends at once, for {@code finish}. {@link RunTimes} converts between the times involved.
 *
 * <h2>Eased groups</h2>
 *
 * Easing a group does not ease its leaves. It gives the child a timeline of its own, a <em>warp</em>, which reads {@code
 * length * ease(elapsed / length)}. The leaves inside start and end at their usual times on that timeline. To schedule
 * such an end, the easing is inverted: the appointment is the first moment at which the warp reaches that time.
 *
 * <p>An easing may overshoot or run backwards, which has three consequences:
 *
 * <ul>
 *   <li>Sequences and repeats go by the furthest time reached, so each instant fires once.
 *   <li>A leaf that has ended keeps its row, and <em>lingers</em>, while time may come back to it.
 *   <li>An overshoot ends the child early. So the group also waits for a hidden leaf that lasts its whole length. That
 *       leaf wakes wherever the easing turns round, so that no extreme falls between two frames.
 * </ul>
 *
 * <h2>Reversed time</h2>
 *
 * A leaf's start values depend on the leaves before it. So {@code reverseTime} first <em>rehearses</em> its child: it
 * plays it forwards with no time passing, and every leaf lingers. Each instant is put off as a pending leaf, for the
 * moment at which the reversed time will reach it. Then time runs back through the lingering leaves.
 *
 * <p>A rehearsal and a {@code finish} both use a {@link FastForward}: a private agenda that meets leaves in order at once.
 */
final class TimeWarps {
    private final Interpreter interpreter;
    private final LeafTable table;
    private final RunningLeaves leaves;
    private final Agenda agenda;
    private final RunTable runs;
    private final RetimeTable retimes;
    private final RunTimes times;
    private final CallStack calls;
    private final DeadlineOrder order;

    /** The innermost of those under way. */
    private @Nullable FastForward playing;

    TimeWarps(Interpreter interpreter, LeafTable table) {
        this.interpreter = interpreter;
        this.table = table;
        leaves = interpreter.leaves();
        agenda = interpreter.agenda;
        runs = interpreter.shared.table();
        retimes = interpreter.shared.retimes();
        times = interpreter.shared.times();
        calls = interpreter.shared.calls();
        order = new DeadlineOrder(table, interpreter.shared);
    }

    /** As {@link Interpreter#start}. */
    boolean start(int run, Program program, int node, int parent, int timeline, int entity, double at) {
        int row = retimes.add(run, program, node, parent, timeline, at, agenda.nextOrder());
        int part = GroupRef.of(GroupRef.RETIMED, row);
        int inner = RetimeTable.timelineOf(row);
        int child = program.child(node, 0);
        retimes.addRemaining(row, program.op(node) == Program.SPEED ? 1 : 2);
        if (program.op(node) == Program.REVERSED) {
            rehearse(run, program, row, entity);
            return false;
        }
        if (program.op(node) == Program.EASED) {
            awaitEnd(row, 0);
            retimes.pin(row, 0);
        }
        boolean over = interpreter.start(run, program, child, part, inner, entity, 0);
        if (calls.isLive()) {
            retimes.pin(row, Double.NaN);
            retimes.addRemaining(row, over ? -1 : 0);
            if (retimes.remaining(row) == 0) {
                retimes.close(row);
                return true;
            }
        }
        return false;
    }

    /** Gives a warp its hidden leaf, which first ends where the warp next turns round. */
    void awaitEnd(int row, double elapsed) {
        int leaf = leaves.addSilent(
                retimes.run(row),
                retimes.node(row),
                GroupRef.of(GroupRef.RETIMED, row),
                retimes.outer(row),
                NONE,
                retimes.start(row),
                times.nextTurn(row, elapsed),
                LeafTable.WARP_END);
        retimes.setOrder(row, table.order(leaf));
        interpreter.await(leaf);
    }

    /** Whether a warp's hidden leaf has only come to a turning point. If so it samples the warp, and waits on. */
    boolean turnsRound(int leaf) {
        int row = GroupRef.row(table.parent(leaf));
        if (table.length(leaf) >= retimes.length(row)) {
            return false;
        }
        leaves.setLength(leaf, times.nextTurn(row, table.length(leaf)));
        interpreter.await(leaf);
        sample(retimes.run(row));
        return true;
    }

    /** Counts a child that has ended. Returns when the group ends with that, on the timeline outside; else NaN. */
    double endChild(int row, double at) {
        retimes.addRemaining(row, -1);
        if (retimes.remaining(row) > 0) {
            return Double.NaN;
        }
        double end =
                retimes.op(row) == Program.SPEED ? times.outside(row, at) : retimes.start(row) + retimes.length(row);
        if (retimes.outermostWarp(RetimeTable.timelineOf(row)) == row) {
            // It shows exactly its last moment, whatever rounding did to the clock.
            int run = retimes.run(row);
            retimes.pin(row, times.lastMoment(row));
            sample(run);
            if (!calls.isLive()) {
                return Double.NaN;
            }
            dismissLingering(run, row);
        }
        retimes.close(row);
        return end;
    }

    /** Pins the warps round a leaf that is about to end, until {@link #exit}. */
    void enter(int timeline, double at) {
        retimes.retain(timeline);
        times.pin(timeline, at);
    }

    void exit(int timeline) {
        times.unpin(timeline);
        retimes.release(timeline);
    }

    /** Of the leaves of a warp that are due at this microsecond, the one whose end comes first in the warp's own time. */
    int firstDue(int due) {
        int first = due;
        int warp = retimes.outermostWarp(table.timeline(due));
        for (int row = table.firstOfRun(table.run(due)); row != NONE; row = table.nextOfRun(row)) {
            if (retimes.outermostWarp(table.timeline(row)) == warp
                    && agenda.isLeafDue(row)
                    && order.isBefore(row, first)) {
                first = row;
            }
        }
        if (first != due) {
            agenda.cancelLeaf(first);
            agenda.scheduleLeaf(due, (double) agenda.now());
        }
        return first;
    }

    /** Whether a {@code reverseTime} has taken an instant, to fire it when it gets there. */
    boolean defers(int run, int node, int timeline, int entity, double at) {
        int warp = times.reversing(timeline);
        if (warp == NONE) {
            return false;
        }
        double time = at;
        for (int row = RetimeTable.rowOf(timeline); row != warp; row = RetimeTable.rowOf(retimes.outer(row))) {
            time = times.lastOutside(row, time);
        }
        double wait = retimes.length(warp) - time;
        retimes.addRemaining(warp, 1);
        int instant = leaves.addSilent(
                run,
                node,
                GroupRef.of(GroupRef.RETIMED, warp),
                retimes.outer(warp),
                entity,
                retimes.start(warp) + (wait < RunTimes.NOISE ? 0 : wait),
                0,
                LeafTable.PENDING);
        Objects.requireNonNull(rehearsalOf(warp)).deferredInstants.add(instant);
        return true;
    }

    boolean isRehearsing(int run) {
        return playing != null && playing.warp != NONE && retimes.run(playing.warp) == run;
    }

    /** Whether a leaf is to be played at once, and so stays out of the agenda. */
    boolean takes(int row) {
        if (playing == null) {
            return false;
        }
        int warp = times.reversing(table.timeline(row));
        for (FastForward taker = playing; taker != null; taker = taker.outer) {
            if (taker.warp == warp && (warp != NONE || taker.rates.containsKey(runs.serial(table.run(row))))) {
                taker.add(row);
                return true;
            }
        }
        return false;
    }

    /**
     * Plays runs whose time stands still to their ends, side by side.
     *
     * @param between is called whenever time would have passed
     */
    void finish(List<Handle> handles, Runnable between) {
        FastForward forward = new FastForward(playing, NONE);
        handles.forEach(forward::include);
        playing = forward;
        try {
            for (Handle handle : handles) {
                if (!handle.isDone() && runs.has(handle.row, RunTable.UNSTARTED)) {
                    interpreter.controls().beginLate(handle.row);
                } else if (!handle.isDone()) {
                    awaitAll(handle.row);
                }
            }
            forward.play(between);
        } finally {
            playing = forward.outer;
        }
    }

    /** Plays another run, whose time stands still, beside one that is being finished. Returns false if that is not under way. */
    boolean join(int leader, Handle follower) {
        for (FastForward forward = playing; forward != null; forward = forward.outer) {
            if (forward.rates.containsKey(runs.serial(leader))) {
                forward.include(follower);
                awaitAll(follower.row);
                return true;
            }
        }
        return false;
    }

    private void awaitAll(int run) {
        for (int row = table.firstOfRun(run); row != NONE; row = table.nextOfRun(row)) {
            if (!table.has(row, LeafTable.LINGERS)) {
                interpreter.await(row);
            }
        }
    }

    private void rehearse(int run, Program program, int row, int entity) {
        int part = GroupRef.of(GroupRef.RETIMED, row);
        FastForward rehearsal = new FastForward(playing, row);
        playing = rehearsal;
        retimes.pin(row, 0);
        try {
            int child = program.child(retimes.node(row), 0);
            if (interpreter.start(run, program, child, part, RetimeTable.timelineOf(row), entity, 0)) {
                retimes.addRemaining(row, -1);
            }
            calls.at(part);
            rehearsal.play(() -> {});
        } finally {
            playing = rehearsal.outer;
        }
        if (!calls.isLive()) {
            return;
        }
        retimes.pin(row, Double.NaN);
        for (int i = 0; i < rehearsal.deferredInstants.size(); i++) {
            interpreter.await(rehearsal.deferredInstants.get(i));
        }
        awaitEnd(row, 0);
        for (int i = 0; i < rehearsal.deferredInstants.size() && calls.isLive(); i++) {
            int instant = rehearsal.deferredInstants.get(i);
            if (table.start(instant) == retimes.start(row)) {
                agenda.cancelLeaf(instant);
                interpreter.arrive(instant);
            }
        }
    }

    private @Nullable FastForward rehearsalOf(int warp) {
        FastForward rehearsal = playing;
        while (rehearsal != null && rehearsal.warp != warp) {
            rehearsal = rehearsal.outer;
        }
        return rehearsal;
    }

    /** Brings each entity that a run writes up to date. */
    private void sample(int run) {
        int sampled = NONE;
        for (int row = table.firstOfRun(run); row != NONE; row = table.nextOfRun(row)) {
            if (table.entity(row) != NONE && table.entity(row) != sampled) {
                sampled = table.entity(row);
                leaves.bringUp(sampled);
                if (!calls.isLive()) {
                    return;
                }
            }
        }
    }

    /** The oldest goes first, so that each hands its exact end on to the next. */
    private void dismissLingering(int run, int warp) {
        for (int row = table.firstOfRun(run); row != NONE; ) {
            if (isLingering(row, warp)) {
                int entity = table.entity(row);
                interpreter.resting().note(run, entity);
                for (int other = entity == NONE ? row : table.first(entity), next; other != NONE; other = next) {
                    next = entity == NONE ? NONE : table.next(other);
                    if (isLingering(other, warp)) {
                        leaves.remove(other);
                    }
                }
                row = table.firstOfRun(run);
            } else {
                row = table.nextOfRun(row);
            }
        }
    }

    private boolean isLingering(int row, int warp) {
        return table.has(row, LeafTable.LINGERS) && retimes.outermostWarp(table.timeline(row)) == warp;
    }

    /** Takes a run out of those that are being finished. */
    void release(int run) {
        for (FastForward forward = playing; forward != null; forward = forward.outer) {
            forward.rates.remove(runs.serial(run));
        }
    }

    /** A private agenda, which meets leaves in order with no time passing: those of a rehearsal, or of some runs. */
    private final class FastForward {
        final @Nullable FastForward outer;

        /** The {@code reverseTime} that it rehearses, if it does. */
        final int warp;

        final IntBag deferredInstants = new IntBag(4);

        /** For each run that it finishes, by serial number: how its time would go on from now. */
        final Map<Long, Pace> rates = new HashMap<>();

        /** How much time would have passed by now. */
        private double reached;

        private final PriorityQueue<Due> queue = new PriorityQueue<>((a, b) -> Arrays.compare(a.key, b.key));

        FastForward(@Nullable FastForward outer, int warp) {
            this.outer = outer;
            this.warp = warp;
        }

        void include(Handle handle) {
            Timelines timelines = agenda.timelines();
            int timeline = runs.timeline(handle.row);
            double own = timelines.rate(timeline);
            double above = timelines.speed(timelines.parent(timeline));
            double rate = (own > 0 ? own : 1) * (above > 0 ? above : 1);
            rates.put(handle.serial(), new Pace(handle, reached, timelines.now(timeline), rate));
        }

        void add(int row) {
            double[] key = order.keyOf(row, warp);
            double time = key[0];
            if (warp == NONE) {
                Pace pace = Objects.requireNonNull(rates.get(runs.serial(table.run(row))));
                boolean atOnce = table.has(row, LeafTable.OPEN) && !((OpenLeaf) table.model(row)).keepsTime();
                key[0] = atOnce ? 0 : pace.since + (time - pace.local) / pace.rate;
            }
            queue.add(new Due(key, time, row, table.order(row), table.length(row)));
        }

        /** A leaf with no end arrives last, where it is. */
        void play(Runnable between) {
            for (boolean settled = false; !queue.isEmpty(); ) {
                if (!isCurrent(queue.element())) {
                    queue.remove();
                } else if (queue.element().key[0] > reached && !settled) {
                    between.run();
                    settled = true;
                } else {
                    settled = false;
                    meet(queue.remove());
                }
            }
        }

        private void meet(Due due) {
            int run = table.run(due.row);
            if (interpreter.cycles().countTimeless(run)) {
                if (warp == NONE && due.time != Action.ENDLESS) {
                    advance(run, due.time);
                    if (due.key[0] > reached) {
                        reached = due.key[0];
                        advanceAllBut(run);
                    }
                }
                interpreter.arrive(due.row);
            }
        }

        private void advanceAllBut(int run) {
            for (Pace pace : rates.values()) {
                if (!pace.handle.isDone() && pace.handle.row != run) {
                    advance(pace.handle.row, pace.local + (reached - pace.since) * pace.rate);
                }
            }
        }

        private void advance(int run, double time) {
            if (time > agenda.timelines().now(runs.timeline(run))) {
                agenda.timelines().jump(runs.timeline(run), time);
            }
        }

        private boolean isCurrent(Due due) {
            return table.isInUse(due.row)
                    && table.order(due.row) == due.order
                    && table.length(due.row) == due.length
                    && !table.has(due.row, LeafTable.LINGERS)
                    && (warp != NONE || rates.containsKey(runs.serial(table.run(due.row))));
        }
    }

    /** A run whose timeline read {@code local} when so much time would have passed {@code since} the finish began. */
    private record Pace(Handle handle, double since, double local, double rate) {}

    @SuppressWarnings("ArrayRecordComponent") // They are never compared as records.
    private record Due(double[] key, double time, int row, long order, double length) {}
}
