package dev.kineo.action;

import static dev.kineo.action.RunRecorder.ENDED;
import static dev.kineo.action.RunRecorder.ROOT;

import dev.kineo.action.RunSnapshot.Piece;
import dev.kineo.action.internal.leaf.LeafSnapshots;
import dev.kineo.action.internal.run.Program;
import dev.kineo.action.internal.saving.RunState;
import dev.kineo.internal.util.Require;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Rows;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/**
 * Makes sure that a snapshot is a state that its action can be in, before anything is put back: the parts form the tree
 * that the action has at that point, and their times fit the run's. What passes can be played and copied again.
 */
final class SnapshotCheck {
    /** Microseconds of the clock, far more than rounding can come to. */
    private static final double SLACK = 1000;

    /** For each part: its node, its numbers, and how many running children it has. */
    final int[] nodes;

    final double[][] numbers;
    final int[] children;

    private final RunSnapshot run;
    private final Program program;
    private final List<Piece> pieces;

    /** For each part with a timeline: the earliest and the latest time that it can show now, and its speed. */
    private final double[] earliest;

    private final double[] latest;
    private final double[] speeds;
    private final boolean[] warped;

    /** Throws an {@link IllegalArgumentException} that says what does not fit. */
    SnapshotCheck(RunState state) {
        run = state.run();
        program = run.action().program();
        pieces = run.parts();
        nodes = new int[pieces.size()];
        numbers = new double[nodes.length][];
        children = new int[nodes.length];
        earliest = new double[nodes.length];
        latest = new double[nodes.length];
        speeds = new double[nodes.length];
        warped = new boolean[nodes.length];
        Require.time("the time of a run", run.elapsedMicros());
        expect(
                pieces.isEmpty() || (state.origin() >= 0 && state.origin() <= run.elapsedMicros() + SLACK),
                "it starts in the future");
        List<Action> actions = run.action().flatten();
        IdentityHashMap<Action, Integer> nodeOf = new IdentityHashMap<>();
        index(program.root(), nodeOf);
        int roots = 0;
        for (int i = 0; i < nodes.length; i++) {
            Piece piece = pieces.get(i);
            Integer node = piece.action() >= 0 && piece.action() < actions.size()
                    ? nodeOf.get(actions.get(piece.action()))
                    : null;
            nodes[i] = Objects.requireNonNullElse(node, Rows.NONE);
            expect(node != null, "no such action");
            numbers[i] =
                    piece.numbers().stream().mapToDouble(Double::doubleValue).toArray();
            checkNumbers(i);
            checkPlace(i);
            checkTime(i);
            roots += piece.parent() == ROOT ? 1 : 0;
        }
        expect(roots == Math.min(1, nodes.length), "it has no one root");
        for (int i = 0; i < nodes.length; i++) {
            checkChildren(i);
        }
    }

    /** Whether starting an action comes straight to another, with no group of its own between them. */
    static boolean leadsTo(Action action, Action other) {
        boolean passes = action instanceof Group.Targeted
                || action instanceof Group.Choice
                || action instanceof Group.Tagged
                || (action instanceof Group.ReverseTime && action.length == 0);
        return action == other || (passes && action.children().stream().anyMatch(child -> leadsTo(child, other)));
    }

    /** Whether a part stands for an action that has yet to start. */
    boolean isPending(int part) {
        return numbers[part].length == 1
                ? Double.isNaN(numbers[part][0])
                : numbers[part].length == 0 && op(part) == Program.INSTANT;
    }

    boolean hasTimeline(int part) {
        return !isPending(part)
                && (op(part) == Program.SPEED || op(part) == Program.EASED || op(part) == Program.REVERSED);
    }

    int op(int part) {
        return program.op(nodes[part]);
    }

    private void index(int node, IdentityHashMap<Action, Integer> nodeOf) {
        if (nodeOf.put(program.action(node), node) == null) {
            for (int i = 0; i < program.children(node); i++) {
                index(program.child(node, i), nodeOf);
            }
        }
    }

    private void checkNumbers(int part) {
        double[] own = numbers[part];
        int node = nodes[part];
        if (isPending(part)) {
            return;
        }
        switch (op(part)) {
            case Program.LEAF, Program.OPEN -> {
                String fault = LeafSnapshots.check(program.model(node), program.length(node), own);
                expect(fault.isEmpty(), fault);
            }
            case Program.SEQUENCE -> expect(own.length == 1 && isIndex(own[0], program.count(node)), "no such child");
            case Program.REPEAT ->
                expect(
                        own.length == 1 && isIndex(own[0], Math.min(Agenda.HORIZON, program.count(node))),
                        "no such round");
            case Program.SPAWN ->
                expect(own.length == 2 && isIndex(own[0] - 1, program.count(node)), "too many children are left");
            case Program.INSTANT -> expect(own.length == 1, "an instant has other numbers");
            default -> expect(hasTimeline(part) && own.length == 0, "a group has other numbers");
        }
    }

    private void checkPlace(int part) {
        Piece piece = pieces.get(part);
        int parent = piece.parent();
        int timeline = piece.timeline();
        expect(timeline == ROOT || (timeline >= 0 && timeline < part && hasTimeline(timeline)), "no such timeline");
        Action action = program.action(nodes[part]);
        boolean lingers = op(part) == Program.LEAF && !isPending(part) && LeafSnapshots.lingers(numbers[part]);
        if (parent == ENDED) {
            expect((lingers || hasTimeline(part)) && timeline != ROOT && warped[timeline], "a part has no group");
            return;
        }
        expect(
                op(part) != Program.OPEN || isPending(part) || !LeafSnapshots.lingers(numbers[part]),
                "a wait has ended");
        expect(!lingers && parent >= ROOT && parent < part, "no such part");
        if (parent == ROOT) {
            expect(timeline == ROOT && leadsTo(run.action(), action), "another action is at the root");
            return;
        }
        expect(!isPending(parent) && pieces.get(parent).parent() != ENDED, "no such group");
        children[parent]++;
        List<Action> siblings = program.action(nodes[parent]).children();
        boolean fits = switch (op(parent)) {
            case Program.SEQUENCE -> leadsTo(siblings.get((int) numbers[parent][0]), action);
            case Program.SPAWN ->
                piece.place() >= 0 && piece.place() < siblings.size() && leadsTo(siblings.get(piece.place()), action);
            case Program.REPEAT, Program.SPEED, Program.EASED -> leadsTo(siblings.get(0), action);
            case Program.REVERSED -> action.length == 0;
            default -> false;
        };
        expect(fits, "a part is not what its group has reached");
        boolean inside = op(parent) == Program.SPEED || op(parent) == Program.EASED;
        expect(timeline == (inside ? parent : pieces.get(parent).timeline()), "a part has another timeline");
    }

    /** If a part had ended long ago, a repeat around it would play all the rounds since then in one microsecond. */
    private void checkTime(int part) {
        Piece piece = pieces.get(part);
        int timeline = piece.timeline();
        double slack = SLACK * Math.max(1, run.speed());
        double from = timeline == ROOT ? run.elapsedMicros() - slack : earliest[timeline];
        double to = timeline == ROOT ? run.elapsedMicros() + slack : latest[timeline];
        double speed = timeline == ROOT ? run.speed() : speeds[timeline];
        boolean inWarp = timeline != ROOT && warped[timeline];
        double start = Require.time("the start of a part", piece.startMicros());
        double length = isPending(part)
                ? 0
                : op(part) == Program.LEAF || op(part) == Program.OPEN ? numbers[part][0] : program.length(nodes[part]);
        if (op(part) == Program.REPEAT
                && !isPending(part)
                && Double.isFinite(program.length(program.child(nodes[part], 0)))) {
            length = program.length(program.child(nodes[part], 0));
            start += numbers[part][0] * length;
            expect(
                    !RepeatSystem.isTooFast(length, speed, (double) program.count(nodes[part]) - numbers[part][0]),
                    "a round takes no time");
        } else if (op(part) == Program.SPAWN && !isPending(part)) {
            expect(
                    numbers[part][1] >= start - slack && numbers[part][1] <= to,
                    "a child of a spawn has ended in the future");
        }
        boolean deferred = piece.parent() >= 0 && op(piece.parent()) == Program.REVERSED;
        expect(
                start >= 0 && start <= to + (deferred ? program.length(nodes[piece.parent()]) : 0),
                "a part starts in the future");
        expect(piece.parent() == ENDED || !(start + length < from), "a part is overdue");
        if (hasTimeline(part)) {
            double factor = op(part) == Program.SPEED ? program.factor(nodes[part]) : 1;
            warped[part] = inWarp || op(part) != Program.SPEED;
            earliest[part] = warped[part] ? 0 : (from - start) * factor;
            latest[part] = warped[part] ? length * factor + slack : (to - start) * factor;
            speeds[part] = speed * factor;
        }
    }

    private void checkChildren(int part) {
        if (!isPending(part) && pieces.get(part).parent() != ENDED) {
            boolean fits = switch (op(part)) {
                case Program.SEQUENCE, Program.REPEAT, Program.SPEED -> children[part] == 1;
                case Program.SPAWN -> children[part] == numbers[part][0];
                case Program.EASED -> children[part] <= 1;
                default -> true;
            };
            expect(fits, "a group has other children");
        }
    }

    private static boolean isIndex(double number, long count) {
        return number >= 0 && number < (double) count && number == Math.rint(number);
    }

    private static void expect(boolean holds, String what) {
        if (!holds) {
            throw new IllegalArgumentException("the snapshot does not fit its action: " + what);
        }
    }
}
