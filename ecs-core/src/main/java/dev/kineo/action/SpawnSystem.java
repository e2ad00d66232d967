package dev.kineo.action;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.internal.run.GroupTable;
import dev.kineo.time.InPhase;
import dev.kineo.time.Phase;

/** Runs spawns: all children start together, in order, and the spawn ends with the last of them. */
@InPhase(Phase.GROUPS)
public final class SpawnSystem extends TableSystem<SpawnState> {
    private final GroupTable.Spawns table = new GroupTable.Spawns();

    /** For {@link ActionPlugin#only}. */
    public SpawnSystem() {
        super(SpawnState.class);
    }

    int open(int run, int node, int parent, int entity, int children, double at) {
        hold(entity);
        return table.add(run, node, parent, entity, children, at);
    }

    /** Counts a child that has ended at a time. Returns whether it was the last; the row's time is then the spawn's end. */
    @CanIgnoreReturnValue
    boolean endChild(int row, double at) {
        // Ends that round to one microsecond are met in the order of scheduling, not of their exact times.
        if (at > table.time(row)) {
            table.setTime(row, at);
        }
        table.setRemaining(row, table.remaining(row) - 1);
        return table.remaining(row) == 0;
    }

    void close(int row) {
        table.remove(row);
    }

    @Override
    GroupTable.Spawns table() {
        return table;
    }
}
