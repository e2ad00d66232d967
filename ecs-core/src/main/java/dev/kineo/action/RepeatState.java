package dev.kineo.action;

import dev.kineo.action.internal.run.GroupTable;

/** The repeats that are running on an entity. Read-only; removing it stops the actions that they belong to. */
public final class RepeatState extends RowsComponent {
    /** Added by {@link RepeatSystem}. */
    public RepeatState() {}

    /** Which round the oldest repeat is in, from 0. */
    public long round() {
        return round(0);
    }

    /** Which round a repeat is in, from 0; repeat 0 is the oldest. */
    public long round(int which) {
        int row = row(which);
        return ((GroupTable.Repeats) table()).round(row);
    }
}
