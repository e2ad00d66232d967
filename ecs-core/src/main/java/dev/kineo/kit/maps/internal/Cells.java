package dev.kineo.kit.maps.internal;

import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * A grid of numbers with no edge, of which nearly all are 0. Only the squares of 16 by 16 cells that hold something are
 * kept, sorted by row and then by column, so finite maps, maps in chunks and a game's changes are all stored alike.
 *
 * @param keys each square's row and column
 * @param left the first column that is kept, and with none one after the last; it follows from the keys, as the right does
 */
@SuppressWarnings("ArrayRecordComponent") // A save holds records, and none is compared.
public record Cells(long[] keys, int[][] squares, int left, int right) {
    /** No column or row is further from 0, which leaves room for sums of them. */
    public static final int FARTHEST = 100_000_000;

    static final int SIDE = 16;
    private static final int SHIFT = 4;

    public static final Cells NONE = new Cells(new long[0], new int[0][], 0, 0);

    /** Refuses what a damaged save may hold. */
    public Cells {
        left = FARTHEST;
        right = -FARTHEST;
        boolean sound = keys.length == squares.length;
        for (int i = 0; sound && i < keys.length; i++) {
            sound = squares[i].length == SIDE * SIDE
                    && (i == 0 || keys[i - 1] < keys[i])
                    && isNear(column(keys[i]))
                    && isNear(row(keys[i]))
                    && keys[i] == key(column(keys[i]), row(keys[i]));
            left = Math.min(left, column(keys[i]));
            right = Math.max(right, column(keys[i]) + SIDE - 1);
        }
        if (!sound) {
            throw new IllegalArgumentException("the cells are not whole squares in order");
        }
    }

    /** How many cells are kept at most for a rectangle of them. */
    public static long room(int column, int row, int columns, int rows) {
        return (long) SIDE * SIDE * squares(column, columns) * squares(row, rows);
    }

    int get(int column, int row) {
        int at = Arrays.binarySearch(keys, key(column, row));
        return at < 0 ? 0 : squares[at][offset(column, row)];
    }

    /** Changes a cell in place if its square is kept, and else returns these cells with one more square. */
    public Cells with(int column, int row, int value) {
        long key = key(column, row);
        int at = Arrays.binarySearch(keys, key);
        Cells cells = at >= 0
                ? this
                : new Cells(
                        ArrayUtils.insert(~at, keys, key),
                        ArrayUtils.insert(~at, squares, new int[][] {new int[SIDE * SIDE]}),
                        0,
                        0);
        cells.squares[at < 0 ? ~at : at][offset(column, row)] = value;
        return cells;
    }

    int top() {
        return keys.length == 0 ? FARTHEST : row(keys[0]);
    }

    int bottom() {
        return keys.length == 0 ? -FARTHEST : row(keys[keys.length - 1]) + SIDE - 1;
    }

    /** Writes the kept cells of a range into an array that holds the range row by row; over others, only those that are not 0. */
    void copy(CellRange range, int[] dest, boolean overOthers) {
        int columns = range.columns();
        for (int first = range.top & -SIDE; first <= range.bottom; first += SIDE) {
            int found = Arrays.binarySearch(keys, key(range.left, first));
            long last = key(range.right, first);
            for (int at = found < 0 ? ~found : found; at < keys.length && keys[at] <= last; at++) {
                int from = Math.max(range.left, column(keys[at]));
                int length = Math.min(range.right + 1, column(keys[at]) + SIDE) - from;
                for (int row = Math.max(first, range.top); row < Math.min(first + SIDE, range.bottom + 1); row++) {
                    int to = (row - range.top) * columns + from - range.left;
                    if (overOthers) {
                        overlay(squares[at], offset(from, row), dest, to, length);
                    } else {
                        System.arraycopy(squares[at], offset(from, row), dest, to, length);
                    }
                }
            }
        }
    }

    private static void overlay(int[] source, int from, int[] dest, int to, int length) {
        for (int i = 0; i < length; i++) {
            int value = source[from + i];
            dest[to + i] = value == 0 ? dest[to + i] : value;
        }
    }

    private static boolean isNear(int place) {
        return place >= -FARTHEST && place <= FARTHEST;
    }

    private static long squares(int first, int length) {
        return length == 0 ? 0 : (((long) first + length - 1) >> SHIFT) - (first >> SHIFT) + 1;
    }

    private static long key(int column, int row) {
        return ((long) (row >> SHIFT) << Integer.SIZE) + (column >> SHIFT);
    }

    private static int column(long key) {
        return (int) key << SHIFT;
    }

    private static int row(long key) {
        return (int) ((key - (int) key) >> Integer.SIZE) << SHIFT;
    }

    private static int offset(int column, int row) {
        return (row & (SIDE - 1)) * SIDE + (column & (SIDE - 1));
    }

    /** Fills cells in any order, and most quickly row by row. */
    public static final class Builder {
        /** So many squares of one row of them are remembered, by their columns. */
        private static final int RECENT = 1024;

        private final SortedMap<Long, int[]> squares = new TreeMap<>();
        private final long[] recentKeys = new long[RECENT];
        private final int[] @Nullable [] recent = new int[RECENT][];

        public void set(int column, int row, int value) {
            long key = key(column, row);
            int slot = (column >> SHIFT) & (RECENT - 1);
            int[] square = recent[slot];
            if (square == null || recentKeys[slot] != key) {
                square = squares.computeIfAbsent(key, unused -> new int[SIDE * SIDE]);
                recent[slot] = square;
                recentKeys[slot] = key;
            }
            square[offset(column, row)] = value;
        }

        public Cells build() {
            return new Cells(
                    squares.keySet().stream().mapToLong(Long::longValue).toArray(),
                    squares.values().toArray(int[][]::new),
                    0,
                    0);
        }
    }
}
