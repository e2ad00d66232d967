package dev.kineo.action;

import dev.kineo.action.internal.run.GroupTable;

/** The spawns that are running on an entity. Read-only; removing it stops the actions that they belong to. */
public final class SpawnState extends RowsComponent {
    /** Added by {@link SpawnSystem}. */
    public SpawnState() {}

    /** How many children of the oldest spawn have not ended. */
    public int remaining() {
        return remaining(0);
    }

    /** How many children of a spawn have not ended; spawn 0 is the oldest. */
    public int remaining(int which) {
        int row = row(which);
        return ((GroupTable.Spawns) table()).remaining(row);
    }
}
