package dev.kineo.action.internal.run;

import dev.kineo.time.internal.IntColumn;

/** The running groups of one kind. Each has a count and a time, which its kind gives a meaning. */
public abstract class GroupTable extends RunRowTable {
    private static final int ENTITY = COMMON_COLUMNS;
    private static final int COUNT = ENTITY + 1;
    private static final int TIME = COUNT + 1;

    private GroupTable() {}

    @Writes
    public final int add(int run, int node, int parent, int entity, int count, double time) {
        int row = addRow();
        set(row, RUN, run);
        set(row, NODE, node);
        set(row, PARENT, parent);
        set(row, ENTITY, entity);
        set(row, COUNT, count);
        setDouble(row, TIME, time);
        link(row, entity);
        return row;
    }

    @Writes
    public final void remove(int row) {
        unlink(row, entity(row));
        removeRow(row);
    }

    @Override
    public final int entity(int row) {
        return get(row, ENTITY);
    }

    /** When it started, on its timeline, unless its kind says otherwise. */
    public final double time(int row) {
        return getDouble(row, TIME);
    }

    @Writes
    public final void setTime(int row, double time) {
        setDouble(row, TIME, time);
    }

    @Override
    protected final void loseEntity(int row) {
        set(row, ENTITY, NONE);
    }

    /** The running sequences. */
    public static final class Sequences extends GroupTable {

        /** Which child it has reached. */
        public int index(int row) {
            return get(row, COUNT);
        }

        @Writes
        public void setIndex(int row, int index) {
            set(row, COUNT, index);
        }
    }

    /** The running spawns. The time of one is the latest at which a child has ended, or else its start. */
    public static final class Spawns extends GroupTable {

        /** How many children have not ended. */
        public int remaining(int row) {
            return get(row, COUNT);
        }

        @Writes
        public void setRemaining(int row, int remaining) {
            set(row, COUNT, remaining);
        }
    }

    /** The running repeats. If the child's duration is not known in advance, the time is the start of the round. */
    public static final class Repeats extends GroupTable {
        /** The upper half of the round, which hardly any repeat comes to need. */
        private final IntColumn upperRounds = new IntColumn(0);

        public long round(int row) {
            return (long) upperRounds.get(row) << Integer.SIZE | Integer.toUnsignedLong(get(row, COUNT));
        }

        @Writes
        public void setRound(int row, long round) {
            set(row, COUNT, (int) round);
            if (upperRounds.get(row) != (int) (round >> Integer.SIZE)) {
                upperRounds.set(row, (int) (round >> Integer.SIZE));
            }
        }
    }
}
