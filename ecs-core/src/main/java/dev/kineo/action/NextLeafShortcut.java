package dev.kineo.action;

import static dev.kineo.time.internal.Rows.NONE;

import dev.kineo.action.internal.leaf.LeafTable;
import dev.kineo.action.internal.leaf.RunningLeaves;
import dev.kineo.action.internal.run.GroupRef;
import dev.kineo.action.internal.run.GroupTable;
import dev.kineo.action.internal.run.Program;
import dev.kineo.action.internal.run.RunTable;
import dev.kineo.action.internal.run.RunTimes;

/**
 * A fast path for the commonest boundary: a leaf ends, and the next child of its sequence or the next round of its
 * repeat begins with another leaf. The new leaf then takes over the very row of the old, and no group is closed or
 * opened. The result is the same as by the {@link Interpreter}'s general path, at half the cost.
 */
final class NextLeafShortcut {
    private static final int BUSY =
            RunTable.PAUSED | RunTable.PAUSED_BY_ENTITY | RunTable.FINISHING | RunTable.FINISH_WANTED;

    private final RunTable runs;
    private final RunTimes times;
    private final LeafTable table;
    private final RunningLeaves leaves;
    private final SequenceSystem sequences;
    private final RepeatSystem repeats;

    NextLeafShortcut(Interpreter interpreter, LeafTable table) {
        this.table = table;
        runs = interpreter.shared.table();
        times = interpreter.shared.times();
        leaves = interpreter.leaves();
        sequences = interpreter.sequences;
        repeats = interpreter.repeats;
    }

    /** Hands the row of a plain leaf that has ended at a time to the next leaf. Returns false if it cannot. */
    boolean handOn(int row, int run, int parent, double at) {
        if (parent == GroupRef.NONE || GroupRef.kind(parent) > GroupRef.REPEAT || runs.has(run, BUSY)) {
            return false;
        }
        Program program = runs.program(run);
        int group = GroupRef.row(parent);
        int entity = table.entity(row);
        int repeat = group;
        int next;
        if (GroupRef.kind(parent) == GroupRef.SEQUENCE) {
            GroupTable sequence = sequences.table();
            if (sequence.entity(group) != entity) {
                return false;
            }
            next = sequences.childAfter(group, program);
            if (next != NONE) {
                repeat = NONE;
            } else if (GroupRef.kind(sequence.parent(group)) == GroupRef.REPEAT && sequence.next(group) == NONE) {
                repeat = GroupRef.row(sequence.parent(group));
                next = program.child(sequence.node(group), 0);
            } else {
                return false;
            }
        } else {
            next = table.node(row);
        }
        if (program.op(next) != Program.LEAF || !(program.length(next) > 0)) {
            return false;
        }
        double start = at;
        if (repeat != NONE) {
            int round = GroupRef.kind(parent) == GroupRef.SEQUENCE
                    ? sequences.table().node(group)
                    : next;
            if (!comesRound(repeat, program, round, row, at)) {
                return false;
            }
            start = repeats.nextStart(repeat, program, at);
        }
        if (!leaves.handOver(row, program, next, start)) {
            return false;
        }
        if (repeat == NONE) {
            sequences.moveOn(group);
        } else {
            repeats.endRound(repeat, program, at);
            if (GroupRef.kind(parent) == GroupRef.SEQUENCE) {
                sequences.restart(group, start);
            }
        }
        return true;
    }

    /** Whether a repeat will start a node once more, with nothing between them such as a {@code when}. */
    private boolean comesRound(int repeat, Program program, int node, int leaf, double at) {
        return program.child(repeats.table().node(repeat), 0) == node
                && repeats.goesOn(repeat, program)
                && !repeats.isTooFast(repeat, program, at, times.speed(table.timeline(leaf)));
    }
}
