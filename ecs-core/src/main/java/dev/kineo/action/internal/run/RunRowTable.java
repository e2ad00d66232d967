package dev.kineo.action.internal.run;

import dev.kineo.time.internal.IntColumn;
import dev.kineo.time.internal.Rows;

/**
 * A table whose rows are each a leaf or a group of a run, with a target entity. Those of one entity are linked, the
 * oldest first.
 */
public abstract class RunRowTable extends Rows {
    protected static final int RUN = 0;
    protected static final int NODE = 1;
    protected static final int PARENT = 2;
    protected static final int NEXT = 3;
    protected static final int COMMON_COLUMNS = 4;

    /** For each entity: its first row plus one, times two; and 1 more if it has the table's component. */
    private final IntColumn heads = new IntColumn(0);

    public final int run(int row) {
        return get(row, RUN);
    }

    public final int node(int row) {
        return get(row, NODE);
    }

    /** See {@link GroupRef}. */
    public final int parent(int row) {
        return get(row, PARENT);
    }

    /** What a row is aimed at, or {@link #NONE} if that is gone. */
    public abstract int entity(int row);

    public final int first(int entity) {
        return (heads.get(entity) >> 1) - 1;
    }

    /** The next newer row of the same entity. */
    public final int next(int row) {
        return get(row, NEXT);
    }

    /** Whether a game sees a row in the entity's component. */
    public boolean isShown(int row) {
        return true;
    }

    /** Whether an entity has been given the component. */
    public final boolean isHeld(int entity) {
        return (heads.get(entity) & 1) != 0;
    }

    @Writes
    public final void setHeld(int entity, boolean held) {
        heads.set(entity, (heads.get(entity) & ~1) | (held ? 1 : 0));
    }

    /** Forgets an entity that is gone. Its rows stay, with no target. */
    @Writes
    public final void orphan(int entity) {
        if (heads.get(entity) != 0) {
            for (int row = first(entity); row != NONE; row = next(row)) {
                loseEntity(row);
            }
            heads.set(entity, 0);
        }
    }

    protected abstract void loseEntity(int row);

    protected final void link(int row, int entity) {
        set(row, NEXT, NONE);
        int last = first(entity);
        if (last != NONE) {
            while (next(last) != NONE) {
                last = next(last);
            }
            set(last, NEXT, row);
        } else if (entity != NONE) {
            setFirst(entity, row);
        }
    }

    protected final void unlink(int row, int entity) {
        int before = first(entity);
        if (before == row) {
            setFirst(entity, next(row));
        } else if (before != NONE) {
            while (next(before) != row) {
                before = next(before);
            }
            set(before, NEXT, next(row));
        }
    }

    private void setFirst(int entity, int row) {
        heads.set(entity, (row + 1) << 1 | (heads.get(entity) & 1));
    }
}
