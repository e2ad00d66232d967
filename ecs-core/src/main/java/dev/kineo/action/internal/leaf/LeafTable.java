package dev.kineo.action.internal.leaf;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.action.internal.BuiltInLeaf;
import dev.kineo.action.internal.Form;
import dev.kineo.action.internal.LeafModel;
import dev.kineo.action.internal.run.Lane;
import dev.kineo.action.internal.run.Program;
import dev.kineo.action.internal.run.RunRowTable;
import dev.kineo.action.internal.run.RunTable;
import dev.kineo.scene.Picture;
import dev.kineo.time.internal.Rows;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The running leaves. What sampling reads lies in an array of its own, 64 bytes to a row; the rest is read only as a
 * leaf starts or ends.
 *
 * <p>A run reserves a few rows for as long as it lasts, and its leaves take turns in them. So the rows keep the order in
 * which the runs were started, which is mostly that of their entities, and sampling walks through memory in order.
 */
public final class LeafTable extends RunRowTable {
    /** It has ended, but a warp may take time back into it. */
    public static final int LINGERS = 1 << 9;

    /** It stands for an action that will start when it is met: the run was paused, or runs backwards. */
    public static final int PENDING = 1 << 10;

    /** It stands for an instant that paused its own run, and ends when that goes on. */
    public static final int FIRED = 1 << 11;

    /** It is the end of a warp, or the next point at which that turns round. */
    public static final int WARP_END = 1 << 12;

    /** It has no deadline, and has not been woken. */
    public static final int OPEN = 1 << 13;

    /** It lives in a warp, and what it has shown is kept as progress before its easing. */
    static final int WARPED = 1 << 14;

    /** Its numbers are followed by a limit and a drift for each channel. */
    static final int EXTENDED = 1 << 15;

    static final int LISTED = 1 << 16;

    static final int STRIDE = 8;
    /** The first field of a row. The offset puts each row of a large array into one cache line; see {@link Rows}. */
    static final int KEY = 6;

    static final int START = KEY + 1;
    static final int LENGTH = KEY + 2;

    /** The eased progress that it last wrote. */
    static final int SHOWN = KEY + 3;

    static final int NUMBERS = KEY + 4;

    /** How many numbers fit into a row. */
    static final int ROOM = 4;

    /** For {@link Form#NUMBER}: twice what {@link ChannelAccess} knows its property by, and 1 more if its line begins at its second number. */
    static final int ACCESS = NUMBERS + 3;

    /** For {@link Form#PATH}: the x and y that it last wrote. They save working that out again, and are NaN if unknown. */
    static final int WRITTEN = NUMBERS + 1;

    /** For {@link Form#PATH}: its {@link LeafModel#splineCode}. */
    static final int SPLINE = NUMBERS + 3;

    private static final int SPECIAL = LINGERS | PENDING | FIRED | WARP_END | OPEN | WARPED | EXTENDED;
    private static final int POOLED = 1 << 17;
    private static final int RESERVED = 1 << 18;
    private static final int VACANT = 1 << 19;
    private static final int FLAGS = COMMON_COLUMNS;
    private static final int SIBLING = FLAGS + 1;
    private static final int ORDER = SIBLING + 1;

    /** For each row: its entity and timeline as one key, and the fields above. */
    double[] hot = {};

    final NumberPool pool = new NumberPool();

    /** Rises whenever a leaf starts or ends, so that a loop can tell whether a game's code has changed the table. */
    int changes;

    private final RunTable runs;

    /** What the sprite showed before an {@code animate}. */
    private @Nullable Picture[] pictures = {};

    /** Those of the leaves that are not straight, which sampling needs. */
    private @Nullable LeafModel[] models = {};

    public LeafTable(RunTable runs) {

        this.runs = runs;
    }

    static int entityOf(double[] hot, int at) {
        return (int) (Double.doubleToRawLongBits(hot[at + KEY]) >> Integer.SIZE) - 1;
    }

    /** Where the numbers of a row are, if they do not fit into it. */
    static int pooledAt(double[] hot, int at) {
        return intAt(hot, at + NUMBERS);
    }

    /** An int of 0 or more that is kept as a double's bits, which is quicker than converting it. */
    static int intAt(double[] hot, int index) {
        return (int) Double.doubleToRawLongBits(hot[index]);
    }

    void setInt(int index, int value) {
        hot[index] = Double.longBitsToDouble(value);
    }

    static int timelineOf(double[] hot, int at) {
        return (int) Double.doubleToRawLongBits(hot[at + KEY]);
    }

    @Override
    public int entity(int row) {
        return entityOf(hot, row * STRIDE);
    }

    public int timeline(int row) {
        return timelineOf(hot, row * STRIDE);
    }

    /** When it started, on its timeline. */
    public double start(int row) {
        return hot[row * STRIDE + START];
    }

    /** Its duration this time; infinite if it has no deadline. */
    public double length(int row) {
        return hot[row * STRIDE + LENGTH];
    }

    /** Higher for a leaf that started later. */
    public long order(int row) {
        return getLong(row, ORDER);
    }

    public boolean has(int row, int flags) {
        return (get(row, FLAGS) & flags) != 0;
    }

    @Override
    public boolean isShown(int row) {
        return !has(row, PENDING | FIRED | WARP_END);
    }

    /** Whether it runs in even time and either only waits, or is written with no game code and shares no property. */
    public boolean isPlain(int row) {
        int flags = get(row, FLAGS);
        int form = Lane.form(flags & Lane.MASK);
        return (flags & SPECIAL) == 0
                && form <= Form.PATH
                && (form == Form.NONE || (flags & LISTED) != 0)
                && timeline(row) >= 0;
    }

    /** Whether a row holds a leaf, and is not only reserved. */
    public boolean isInUse(int row) {
        return isLive(row) && !has(row, VACANT);
    }

    /** The first leaf of a run, in no order; then {@link #nextOfRun}. */
    public int firstOfRun(int run) {
        return inUseFrom(runs.leaves(run));
    }

    public int nextOfRun(int row) {
        return inUseFrom(get(row, SIBLING));
    }

    public LeafModel model(int row) {
        return runs.program(run(row)).model(node(row));
    }

    /** The same more quickly, for a leaf that writes and is not straight. */
    @SuppressWarnings("NullAway") // Such a leaf always has one, and this path is too hot for a null check.
    BuiltInLeaf builtIn(int row) {
        return (BuiltInLeaf) models[row];
    }

    @SuppressWarnings("NullAway") // As above.
    LeafModel sampled(int row) {
        return models[row];
    }

    void setModel(int row, LeafModel model) {
        if (form(row) == Form.PATH) {
            setInt(row * STRIDE + SPLINE, model.splineCode());
        }
        if (row >= models.length) {
            models = Arrays.copyOf(models, capacity());
        }
        models[row] = model;
    }

    Program program(int row) {
        return runs.program(run(row));
    }

    /** Whether it has a given straight form, with its numbers in its row and no channel taken over. */
    boolean isWholeLine(int row, int form) {
        return form(row) == form && !has(row, POOLED);
    }

    int lane(int row) {
        return get(row, FLAGS) & Lane.MASK;
    }

    int form(int row) {
        return Lane.form(lane(row));
    }

    double shown(int row) {
        return hot[row * STRIDE + SHOWN];
    }

    /** The array that holds its numbers, from {@link #at} on. */
    double[] numbers(int row) {
        return has(row, POOLED) ? pool.numbers : hot;
    }

    int at(int row) {
        return has(row, POOLED) ? pooledAt(hot, row * STRIDE) : row * STRIDE + NUMBERS;
    }

    /** The most progress that counts for a channel: infinite, unless another leaf has taken it over; NaN if for good. */
    double limit(int row, int channel) {
        return has(row, EXTENDED) ? pool.numbers[extension(row, channel)] : Double.POSITIVE_INFINITY;
    }

    /** What has been added to a channel of a leaf that cannot be rebased. */
    double drift(int row, int channel) {
        return has(row, EXTENDED) ? pool.numbers[extension(row, channel) + 1] : 0;
    }

    @Nullable
    Picture picture(int row) {
        return row < pictures.length ? pictures[row] : null;
    }

    /** How many numbers a leaf keeps. A straight leaf needs its speed only as it starts, so that is left out. */
    static int countOf(LeafModel model) {
        int channels = model.channels().count();
        return channels + (Form.isStraight(model.form()) ? channels : model.arguments().length);
    }

    /** Reserves rows for a run, and returns the first. */
    int reserve(int run, int rows) {
        int first = addVacant(run);
        for (int i = 1, last = first; i < rows; i++) {
            int row = addVacant(run);
            set(last, SIBLING, row);
            last = row;
        }
        return first;
    }

    /** Frees the rows of a run that has no leaves left, so that the next run gets them in the same order. */
    void unreserve(int first) {
        if (get(first, SIBLING) != NONE) {
            unreserve(get(first, SIBLING));
        }
        removeRow(first);
    }

    int add(
            int run,
            int node,
            int parent,
            int timeline,
            int entity,
            double start,
            double length,
            int flags,
            long order) {
        int row = runs.leaves(run);
        while (!has(row, VACANT) && get(row, SIBLING) != NONE && has(get(row, SIBLING), RESERVED)) {
            row = get(row, SIBLING);
        }
        if (has(row, VACANT)) {
            set(row, FLAGS, flags | RESERVED);
        } else {
            int lastReserved = row;
            row = addVacant(run);
            set(row, FLAGS, flags);
            set(row, SIBLING, get(lastReserved, SIBLING));
            set(lastReserved, SIBLING, row);
        }
        set(row, NODE, node);
        set(row, PARENT, parent);
        setLong(row, ORDER, order);
        setKey(row, entity, timeline);
        hot[row * STRIDE + START] = start;
        hot[row * STRIDE + LENGTH] = length;
        link(row, entity);
        changes++;
        return row;
    }

    /** Makes a row the next leaf of the same parent. It must be the newest of its entity. */
    void restart(int row, int node, double start, double length, long order) {
        set(row, NODE, node);
        setLong(row, ORDER, order);
        hot[row * STRIDE + START] = start;
        hot[row * STRIDE + LENGTH] = length;
        changes++;
    }

    void remove(int row) {
        int flags = get(row, FLAGS);
        if ((flags & POOLED) != 0 || Lane.form(flags & Lane.MASK) > Form.TINT) {
            mute(row);
        }
        changes++;
        unlink(row, entity(row));
        if ((flags & RESERVED) != 0) {
            set(row, FLAGS, RESERVED | VACANT);
        } else {
            int before = runs.leaves(run(row));
            while (get(before, SIBLING) != row) {
                before = get(before, SIBLING);
            }
            set(before, SIBLING, get(row, SIBLING));
            removeRow(row);
        }
    }

    /** Drops its numbers, so that it runs for its duration but writes nothing. It must not be in a lane. */
    void mute(int row) {
        if (has(row, POOLED)) {
            pool.give(at(row));
        }
        if (form(row) > Form.TINT && row < models.length) {
            models[row] = null;
        }
        if (form(row) == Form.FRAMES) {
            setPicture(row, null);
        }
        mark(row, Lane.MASK | POOLED | EXTENDED, false);
        changes++;
    }

    /** Gives a new leaf its numbers. */
    void store(int row, double[] numbers, int count) {
        if (count > ROOM || form(row) == Form.PATH) {
            pool(row, count);
        }
        double[] into = numbers(row);
        for (int i = 0, at = at(row); i < count; i++) {
            into[at + i] = numbers[i];
        }
    }

    /** Where a leaf's numbers go in the pool. A row that has a block already must need one of the same size. */
    @CanIgnoreReturnValue
    int pool(int row, int count) {
        if (!has(row, POOLED)) {
            setInt(row * STRIDE + NUMBERS, pool.take(count));
            mark(row, POOLED, true);
        }
        return pooledAt(hot, row * STRIDE);
    }

    /** Gives its numbers to a straight leaf whose numbers fit its row. */
    void store(int row, double first, double second, double third, double fourth) {
        int at = row * STRIDE + NUMBERS;
        hot[at] = first;
        hot[at + 3] = fourth;
        hot[at + 1] = second;
        hot[at + 2] = third;
    }

    void setLimit(int row, int channel, double limit) {
        extend(row);
        pool.numbers[extension(row, channel)] = limit;
    }

    void setDrift(int row, int channel, double drift) {
        extend(row);
        pool.numbers[extension(row, channel) + 1] = drift;
    }

    void forgetWritten(int row) {
        if (form(row) == Form.PATH) {
            hot[row * STRIDE + WRITTEN] = Double.NaN;
        }
    }

    void setShown(int row, double shown) {
        hot[row * STRIDE + SHOWN] = shown;
    }

    void setLength(int row, double length) {
        hot[row * STRIDE + LENGTH] = length;
    }

    void setTimeline(int row, int timeline) {
        setKey(row, entity(row), timeline);
    }

    void setPicture(int row, @Nullable Picture picture) {
        if (row >= pictures.length) {
            pictures = Arrays.copyOf(pictures, capacity());
        }
        pictures[row] = picture;
    }

    void mark(int row, int flags, boolean on) {
        set(row, FLAGS, on ? get(row, FLAGS) | flags : get(row, FLAGS) & ~flags);
    }

    @Override
    protected void loseEntity(int row) {
        mute(row);
        setKey(row, NONE, timeline(row));
    }

    @Override
    protected void grow(int rows) {
        hot = Arrays.copyOf(hot, KEY + rows * STRIDE);
    }

    /** Reads something of each row that a run has reserved; see {@link Prefetcher}. */
    int touchRowsOf(int run) {
        int row = runs.leaves(run);
        int second = Math.max(row, get(row, SIBLING));
        return intAt(hot, row * STRIDE + KEY) + intAt(hot, second * STRIDE + KEY) + get(second, FLAGS);
    }

    private int addVacant(int run) {
        int row = addRow();
        set(row, RUN, run);
        set(row, FLAGS, RESERVED | VACANT);
        set(row, SIBLING, NONE);
        return row;
    }

    private int inUseFrom(int first) {
        int row = first;
        while (row != NONE && has(row, VACANT)) {
            row = get(row, SIBLING);
        }
        return row;
    }

    /** The key is only ever copied. Its upper half is small and positive, so it is never a NaN, whose bits could change. */
    private void setKey(int row, int entity, int timeline) {
        hot[row * STRIDE + KEY] =
                Double.longBitsToDouble((long) (entity + 1) << Integer.SIZE | Integer.toUnsignedLong(timeline));
    }

    private int extension(int row, int channel) {
        return at(row) + pool.sizeOf(at(row)) - 2 * (channel + 1);
    }

    private void extend(int row) {
        if (has(row, EXTENDED)) {
            return;
        }
        int count = countOf(model(row));
        int channels = model(row).channels().count();
        int block = pool.take(count + 2 * channels);
        System.arraycopy(numbers(row), at(row), pool.numbers, block, count);
        if (has(row, POOLED)) {
            pool.give(at(row));
        }
        setInt(row * STRIDE + NUMBERS, block);
        mark(row, POOLED | EXTENDED, true);
        for (int channel = 0; channel < channels; channel++) {
            pool.numbers[extension(row, channel)] = Double.POSITIVE_INFINITY;
            pool.numbers[extension(row, channel) + 1] = 0;
        }
    }
}
