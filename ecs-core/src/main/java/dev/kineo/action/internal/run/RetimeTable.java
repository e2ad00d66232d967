package dev.kineo.action.internal.run;

import dev.kineo.time.internal.Rows;
import java.util.Arrays;

/**
 * The running groups that give their child a timeline of its own, which begins at 0: {@code speed}, an eased group and
 * {@code reverseTime}. The last two are <em>warps</em>, whose time is uneven and may run back.
 *
 * <p>Such a timeline is named by the complement of its row, so it is negative. {@link #RUN_TIME} stands for the even
 * timeline of the run, which a pause may replace at any moment. A row outlives its group while leaves still read it.
 */
public final class RetimeTable extends Rows {
    public static final int RUN_TIME = 0;

    private static final int RUN = 0;
    private static final int NODE = 1;
    private static final int PARENT = 2;
    private static final int OP = 3;
    private static final int OUTER = 4;
    private static final int OUTERMOST_WARP = 5;

    /** How many children have not ended; -1 once the group has. */
    private static final int REMAINING = 6;

    /** A count of the row's users: the group, the rows inside it, and the leaves that read its time. */
    private static final int USERS = 7;

    private double[] starts = {};
    private double[] lengths = {};
    private double[] factors = {};
    private double[] pins = {};
    private long[] orders = {};

    public static int timelineOf(int row) {
        return ~row;
    }

    public static int rowOf(int timeline) {
        return ~timeline;
    }

    public int add(int run, Program program, int node, int parent, int outer, double start, long order) {
        int row = addRow();
        int op = program.op(node);
        int warp = outermostWarp(outer);
        set(row, RUN, run);
        set(row, NODE, node);
        set(row, PARENT, parent);
        set(row, OP, op);
        set(row, OUTER, outer);
        set(row, OUTERMOST_WARP, warp == NONE && op != Program.SPEED ? row : warp);
        set(row, REMAINING, 0);
        set(row, USERS, 1);
        starts[row] = start;
        lengths[row] = program.length(node);
        factors[row] = op == Program.SPEED ? program.factor(node) : 1;
        pins[row] = Double.NaN;
        orders[row] = order;
        retain(outer);
        return row;
    }

    /** Ends the group. */
    public void close(int row) {
        set(row, REMAINING, -1);
        release(timelineOf(row));
    }

    public boolean isOpen(int row) {
        return isLive(row) && remaining(row) >= 0;
    }

    /** Keeps a timeline until {@link #release}. An even timeline is not counted. */
    public void retain(int timeline) {
        if (timeline < 0) {
            set(rowOf(timeline), USERS, get(rowOf(timeline), USERS) + 1);
        }
    }

    public void release(int timeline) {
        if (timeline < 0) {
            int row = rowOf(timeline);
            set(row, USERS, get(row, USERS) - 1);
            if (get(row, USERS) == 0) {
                release(outer(row));
                removeRow(row);
            }
        }
    }

    /** The row of the outermost warp that a timeline is in, or {@link #NONE} if it runs evenly. */
    public int outermostWarp(int timeline) {
        return timeline < 0 ? get(rowOf(timeline), OUTERMOST_WARP) : NONE;
    }

    public int run(int row) {
        return get(row, RUN);
    }

    public int node(int row) {
        return get(row, NODE);
    }

    public int parent(int row) {
        return get(row, PARENT);
    }

    public int op(int row) {
        return get(row, OP);
    }

    /** The timeline that the group itself is on. */
    public int outer(int row) {
        return get(row, OUTER);
    }

    public int remaining(int row) {
        return get(row, REMAINING);
    }

    public void addRemaining(int row, int change) {
        set(row, REMAINING, remaining(row) + change);
    }

    public double start(int row) {
        return starts[row];
    }

    public double length(int row) {
        return lengths[row];
    }

    public double factor(int row) {
        return factors[row];
    }

    public long order(int row) {
        return orders[row];
    }

    public void setOrder(int row, long order) {
        orders[row] = order;
    }

    /** The time at which a warp is held, or NaN. */
    public double pinned(int row) {
        return pins[row];
    }

    public void pin(int row, double time) {
        pins[row] = time;
    }

    @Override
    protected void grow(int rows) {
        starts = Arrays.copyOf(starts, rows);
        lengths = Arrays.copyOf(lengths, rows);
        factors = Arrays.copyOf(factors, rows);
        pins = Arrays.copyOf(pins, rows);
        orders = Arrays.copyOf(orders, rows);
    }
}
