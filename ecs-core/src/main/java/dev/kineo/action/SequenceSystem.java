package dev.kineo.action;

import dev.kineo.action.internal.run.GroupTable;
import dev.kineo.action.internal.run.Program;
import dev.kineo.time.InPhase;
import dev.kineo.time.Phase;
import dev.kineo.time.internal.Rows;

/**
 * Runs sequences: each child starts at the very time at which the one before it ended. That time is an appointment, so
 * a sequence moves on within {@link dev.kineo.time.AgendaSystem}'s turn. In its own turn this system drops the component
 * of entities that have come to rest.
 */
@InPhase(Phase.GROUPS)
public final class SequenceSystem extends TableSystem<SequenceState> {
    private final GroupTable.Sequences table = new GroupTable.Sequences();

    /** For {@link ActionPlugin#only}. */
    public SequenceSystem() {
        super(SequenceState.class);
    }

    /** A sequence that is at a child; -1 is before the first. */
    int open(int run, int node, int parent, int entity, int index, double at) {
        hold(entity);
        return table.add(run, node, parent, entity, index, at);
    }

    /** Moves on to the next child, and returns its node; {@link Rows#NONE} after the last. */
    int nextChild(int row, Program program) {
        int child = childAfter(row, program);
        if (child != Rows.NONE) {
            moveOn(row);
        }
        return child;
    }

    /** The node that {@link #nextChild} would give. */
    int childAfter(int row, Program program) {
        int index = table.index(row) + 1;
        return index == program.count(table.node(row)) ? Rows.NONE : program.child(table.node(row), index);
    }

    void moveOn(int row) {
        table.setIndex(row, table.index(row) + 1);
    }

    /** Lets it begin anew, at its first child. It must be the newest of its entity. */
    void restart(int row, double at) {
        table.setIndex(row, 0);
        table.setTime(row, at);
    }

    void close(int row) {
        table.remove(row);
    }

    @Override
    GroupTable.Sequences table() {
        return table;
    }
}
