package dev.kineo.action.internal.run;

/** A running group as one int: its row, and which table that is in. A child refers to its parent by one. */
public final class GroupRef {
    /** The parent of a run's root. */
    public static final int NONE = -1;

    public static final int SEQUENCE = 0;
    public static final int REPEAT = 1;
    public static final int SPAWN = 2;
    public static final int RETIMED = 3;

    private GroupRef() {}

    public static int of(int kind, int row) {
        return row << 2 | kind;
    }

    public static int kind(int part) {
        return part & 3;
    }

    public static int row(int part) {
        return part >> 2;
    }
}
