package dev.kineo.action.internal.run;

import com.artemis.utils.IntBag;
import dev.kineo.action.Outcome;
import dev.kineo.action.internal.ActionStarter;
import dev.kineo.time.internal.IntColumn;
import dev.kineo.time.internal.Rows;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The actions that have been started and have not ended. Those of one owner are linked, the oldest first. */
public final class RunTable extends Rows {
    public static final int PAUSED_BY_HANDLE = 1 << 6;
    public static final int PAUSED_BY_SELECTION = 1 << 7;

    /** It comes from a snapshot that does not say how it was paused, so either way of resuming releases it. */
    public static final int PAUSED_BY_EITHER = 1 << 8;

    /** Its entity was paused while it ran. */
    public static final int PAUSED_BY_ENTITY = 1 << 9;

    /** It waits for its first tick. */
    public static final int UNSTARTED = 1 << 10;

    /** It is being played to its end at once. */
    public static final int FINISHING = 1 << 11;

    /** The same, as soon as the callback in which that was asked for returns. */
    public static final int FINISH_WANTED = 1 << 12;

    public static final int OWN_TIMELINE = 1 << 14;

    /** Its owner has been deleted, and the run has not been ended yet. */
    public static final int ORPHANED = 1 << 15;

    public static final int PAUSED = PAUSED_BY_HANDLE | PAUSED_BY_SELECTION | PAUSED_BY_EITHER;

    /** It has been given a tag, if only an empty one. */
    public static final int HAS_TAG = 1 << 16;

    private static final int HAS_CALLBACK = 1 << 17;

    /** The flags, above its slot in its page. */
    private static final int FLAGS = 0;

    private static final int OWNER = 1;
    private static final int NEXT = 2;
    private static final int LEAVES = 3;
    private static final int TIMELINE = 4;
    private static final int ROLE = 5;
    private static final int ORIGIN = 6;

    private final IntColumn heads = new IntColumn(NONE);

    private @Nullable Program[] programs = {};
    private @Nullable OutcomePage[] pages = {};

    // Few runs have any of these, so the arrays grow only when they are used.
    private @Nullable String[] tags = {};
    private @Nullable Object[] callbacks = {};

    // Serial numbers never go back, so a handle never comes to mean another run.
    private final transient RunHistory history = new RunHistory();
    private transient OutcomePage page = new OutcomePage(history, 0);

    /** A run on an entity, which starts at a time of a timeline. */
    public int add(int owner, Program program, int timeline, double origin) {
        int row = addRow();
        long serial = history.draw();
        if (serial - page.first >= OutcomePage.SIZE) {
            page = new OutcomePage(history, serial);
        }
        set(row, FLAGS, (int) (serial - page.first));
        set(row, OWNER, owner);
        set(row, NEXT, NONE);
        set(row, ROLE, ActionStarter.OF_ENTITY);
        set(row, TIMELINE, timeline);
        setDouble(row, ORIGIN, origin);
        programs[row] = program;
        pages[row] = page;
        int last = first(owner);
        if (last == NONE) {
            heads.set(owner, row);
        } else {
            while (next(last) != NONE) {
                last = next(last);
            }
            set(last, NEXT, row);
        }
        setTag(row, program.tag());
        return row;
    }

    public void remove(int row) {
        int before = first(owner(row));
        if (before == row) {
            heads.set(owner(row), next(row));
        } else if (before != NONE) {
            while (next(before) != row) {
                before = next(before);
            }
            set(before, NEXT, next(row));
        }
        if (has(row, HAS_TAG)) {
            tags[row] = null;
        }
        if (has(row, HAS_CALLBACK)) {
            callbacks[row] = null;
        }
        programs[row] = null;
        pages[row] = null;
        removeRow(row);
    }

    /** Takes its runs from an entity that has died, and adds them to a list. */
    public void orphan(int owner, IntBag orphans) {
        if (first(owner) != NONE) {
            for (int row = first(owner); row != NONE; row = next(row)) {
                set(row, OWNER, NONE);
                mark(row, ORPHANED, true);
                orphans.add(row);
            }
            heads.set(owner, NONE);
        }
    }

    public int first(int owner) {
        return heads.get(owner);
    }

    public int next(int row) {
        return get(row, NEXT);
    }

    public int owner(int row) {
        return get(row, OWNER);
    }

    @SuppressWarnings("NullAway") // A row in use always has one, and this path is too hot for a null check.
    public Program program(int row) {
        return programs[row];
    }

    public OutcomePage page(int row) {
        return Objects.requireNonNull(pages[row]);
    }

    public int slot(int row) {
        return get(row, FLAGS) & (OutcomePage.SIZE - 1);
    }

    /** Whether a row still holds the run that has this place in a page. */
    public boolean holds(int row, OutcomePage runs, int slot) {
        return row >= 0 && row < pages.length && pages[row] == runs && slot(row) == slot;
    }

    /** Higher for a run that was started later. */
    public long serial(int row) {
        return page(row).serial(slot(row));
    }

    /** The serial number that the next run will have. */
    public long nextSerial() {
        return history.next();
    }

    /** Which runs have begun and ended in the play that led to the present. */
    public RunHistory history() {
        return history;
    }

    /** The page for a run that is over before it has a row, in which it has slot 0. */
    public static OutcomePage pageOfEnded(Outcome outcome) {
        OutcomePage page = new OutcomePage(null, -1);
        page.record(0, outcome, 0, 0, 1);
        return page;
    }

    /** Whether it has any of the flags. */
    public boolean has(int row, int flags) {
        return (get(row, FLAGS) & flags) != 0;
    }

    public void mark(int row, int flags, boolean on) {
        set(row, FLAGS, on ? get(row, FLAGS) | flags : get(row, FLAGS) & ~flags);
    }

    /** The first of the leaf table's rows that belong to it. */
    public int leaves(int row) {
        return get(row, LEAVES);
    }

    public void setLeaves(int row, int first) {
        set(row, LEAVES, first);
    }

    /** Its own, or else its owner's. */
    public int timeline(int row) {
        return get(row, TIMELINE);
    }

    public void setTimeline(int row, int timeline) {
        set(row, TIMELINE, timeline);
    }

    /** When it started, on its timeline. */
    public double origin(int row) {
        return getDouble(row, ORIGIN);
    }

    public void setOrigin(int row, double origin) {
        setDouble(row, ORIGIN, origin);
    }

    public String tag(int row) {
        return has(row, HAS_TAG) ? Objects.requireNonNull(tags[row]) : "";
    }

    public void setTag(int row, String tag) {
        if (!tag.isEmpty() || has(row, HAS_TAG)) {
            tags = row < tags.length ? tags : Arrays.copyOf(tags, capacity());
            tags[row] = tag;
            mark(row, HAS_TAG, true);
        }
    }

    @SuppressWarnings("unchecked") // Only setCallback writes the array.
    public @Nullable Consumer<Outcome> callback(int row) {
        return has(row, HAS_CALLBACK) ? (Consumer<Outcome>) callbacks[row] : null;
    }

    public void setCallback(int row, Consumer<Outcome> callback) {
        if (row >= callbacks.length) {
            callbacks = Arrays.copyOf(callbacks, capacity());
        }
        callbacks[row] = callback;
        mark(row, HAS_CALLBACK, true);
    }

    /** See {@link ActionStarter#start}. */
    public int role(int row) {
        return get(row, ROLE);
    }

    public void setRole(int row, int role) {
        set(row, ROLE, role);
    }

    @Override
    protected void grow(int rows) {
        programs = Arrays.copyOf(programs, rows);
        pages = Arrays.copyOf(pages, rows);
    }
}
