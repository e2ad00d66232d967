package dev.kineo.action;

import dev.kineo.action.internal.run.GroupTable;

/** The sequences that are running on an entity. Read-only; removing it stops the actions that they belong to. */
public final class SequenceState extends RowsComponent {
    /** Added by {@link SequenceSystem}. */
    public SequenceState() {}

    /** Which child the oldest sequence has reached, from 0. */
    public int index() {
        return index(0);
    }

    /** Which child a sequence has reached, from 0; sequence 0 is the oldest. */
    public int index(int which) {
        int row = row(which);
        return ((GroupTable.Sequences) table()).index(row);
    }
}
