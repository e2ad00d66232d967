package dev.kineo.action.internal.leaf;

import dev.kineo.action.internal.run.Program;
import dev.kineo.action.internal.run.RetimeTable;
import dev.kineo.action.internal.run.RunTimes;
import dev.kineo.action.internal.run.Runs;
import dev.kineo.time.internal.Rows;
import java.util.Arrays;

/**
 * Orders the leaves of a run by their ends. Within a warp many ends can come to one time outside it, so a key has the
 * end as each warp round the leaf sees it, from the outermost in, each followed by the age of what lies further in.
 */
public final class DeadlineOrder {
    private final LeafTable table;
    private final RetimeTable retimes;
    private final RunTimes times;
    private double[] first = new double[8];
    private double[] second = new double[8];

    public DeadlineOrder(LeafTable table, Runs runs) {
        this.table = table;
        retimes = runs.retimes();
        times = runs.times();
    }

    public boolean isBefore(int row, int other) {
        int length = lengthOf(row, Rows.NONE);
        int otherLength = lengthOf(other, Rows.NONE);
        if (Math.max(length, otherLength) > first.length) {
            first = new double[Math.max(length, otherLength)];
            second = new double[first.length];
        }
        fill(row, Rows.NONE, first, length);
        fill(other, Rows.NONE, second, otherLength);
        return Arrays.compare(first, 0, length, second, 0, otherLength) < 0;
    }

    /** A key for {@link Arrays#compare}. It begins with the end on the timeline of a warp or, with none, of the run. */
    public double[] keyOf(int row, int warp) {
        double[] key = new double[lengthOf(row, warp)];
        fill(row, warp, key, key.length);
        return key;
    }

    private int lengthOf(int row, int warp) {
        int length = 2;
        for (int timeline = table.timeline(row);
                isInside(timeline, warp);
                timeline = retimes.outer(RetimeTable.rowOf(timeline))) {
            length += retimes.op(RetimeTable.rowOf(timeline)) == Program.SPEED ? 0 : 2;
        }
        return length;
    }

    private void fill(int row, int warp, double[] key, int length) {
        int at = length - 2;
        double time = table.start(row) + table.length(row);
        key[at + 1] = (double) table.order(row);
        for (int timeline = table.timeline(row);
                isInside(timeline, warp);
                timeline = retimes.outer(RetimeTable.rowOf(timeline))) {
            int group = RetimeTable.rowOf(timeline);
            if (retimes.op(group) != Program.SPEED) {
                key[at] = time;
                at -= 2;
                key[at + 1] = (double) retimes.order(group);
            }
            time = times.outside(group, time);
        }
        key[at] = time;
    }

    private static boolean isInside(int timeline, int warp) {
        return timeline < 0 && RetimeTable.rowOf(timeline) != warp;
    }
}
