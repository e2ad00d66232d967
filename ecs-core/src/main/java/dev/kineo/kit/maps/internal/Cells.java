package dev.kineo.kit.maps.internal;

import java.util.Arrays;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * A grid of numbers with no edge, of which nearly all are 0. Only the squares of 16 by 16 cells that hold something are
 * kept, sorted by row and then by column, so finite maps, maps in chunks and a game's changes are all stored alike.
 */
public final class Cells {
    /** No column or row is further from 0, which leaves room for sums of them. */
    public static final int FARTHEST = 100_000_000;

    public static final int SIDE = 16;
    private static final int SHIFT = 4;

    private long[] keys = {};
    private int[][] squares = {};
    private int count;

    private int left = FARTHEST;
    private int top = FARTHEST;
    private int right = -FARTHEST;
    private int bottom = -FARTHEST;

    /** How many cells are kept at most for a rectangle of them. */
    public static long room(int column, int row, int columns, int rows) {
        return (long) SIDE * SIDE * squares(column, columns) * squares(row, rows);
    }

    public int get(int column, int row) {
        int at = find(key(column, row));
        return at < 0 ? 0 : squares[at][offset(column, row)];
    }

    public void set(int column, int row, int value) {
        long key = key(column, row);
        int at = find(key);
        if (at < 0) {
            at = ~at;
            insert(at, key, new int[SIDE * SIDE]);
        }
        squares[at][offset(column, row)] = value;
    }

    /** The first column that is kept; after the last if there is none. */
    int left() {
        return left;
    }

    int top() {
        return top;
    }

    int right() {
        return right;
    }

    int bottom() {
        return bottom;
    }

    /** Writes the cells of a range that are not 0 into an array that holds the range row by row. */
    public void copy(CellRange range, int[] dest) {
        int columns = range.columns();
        for (int first = range.top & -SIDE; first <= range.bottom; first += SIDE) {
            int found = find(key(range.left, first));
            long last = key(range.right, first);
            for (int at = found < 0 ? ~found : found; at < count && keys[at] <= last; at++) {
                int[] square = squares[at];
                int from = Math.max(range.left, column(keys[at]));
                int length = Math.min(range.right + 1, column(keys[at]) + SIDE) - from;
                for (int row = Math.max(first, range.top); row < Math.min(first + SIDE, range.bottom + 1); row++) {
                    overlay(square, offset(from, row), dest, (row - range.top) * columns + from - range.left, length);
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

    private void insert(int at, long key, int[] square) {
        if (count == keys.length) {
            keys = Arrays.copyOf(keys, 2 * count + 1);
            squares = Arrays.copyOf(squares, keys.length);
        }
        System.arraycopy(keys, at, keys, at + 1, count - at);
        System.arraycopy(squares, at, squares, at + 1, count - at);
        keys[at] = key;
        squares[at] = square;
        count++;
        left = Math.min(left, column(key));
        top = Math.min(top, row(key));
        right = Math.max(right, column(key) + SIDE - 1);
        bottom = Math.max(bottom, row(key) + SIDE - 1);
    }

    private int find(long key) {
        return Arrays.binarySearch(keys, 0, count, key);
    }

    private static long squares(int first, int length) {
        return length == 0 ? 0 : (((long) first + length - 1) >> SHIFT) - (first >> SHIFT) + 1;
    }

    private static long key(int column, int row) {
        return ((long) (row >> SHIFT) << 32) + (column >> SHIFT);
    }

    private static int column(long key) {
        return (int) key << SHIFT;
    }

    private static int row(long key) {
        return (int) ((key - (int) key) >> 32) << SHIFT;
    }

    private static int offset(int column, int row) {
        return (row & (SIDE - 1)) * SIDE + (column & (SIDE - 1));
    }

    /** Fills cells in any order, in a time that does not depend on that order. */
    public static final class Builder {
        private final SortedMap<Long, int[]> squares = new TreeMap<>();
        private long lastKey = Long.MIN_VALUE;
        private int[] last = {};

        public void set(int column, int row, int value) {
            long key = key(column, row);
            if (key != lastKey) {
                lastKey = key;
                last = squares.computeIfAbsent(key, unused -> new int[SIDE * SIDE]);
            }
            last[offset(column, row)] = value;
        }

        public Cells build() {
            Cells cells = new Cells();
            squares.forEach((key, square) -> cells.insert(cells.count, key, square));
            return cells;
        }
    }
}
