package dev.kineo.time.internal;

import java.util.Arrays;

/**
 * A table of numbers in one array, a row after another, so that a row is half a cache line and the whole is copied
 * at once. A row keeps its index for life. The row that was removed last is the first to be used again, so what follows
 * on from something mostly lies where that did.
 *
 * <p>A row has eight columns, each of which holds an int. A long or a double takes two. The first column of a row in use
 * must not be negative.
 */
public class Rows {
    public static final int NONE = -1;

    /**
     * A large array begins at the start of a cache line, with a header of 16 bytes. So many cells are left empty, so that
     * no row lies in two lines.
     */
    private static final int PADDING = 12;

    private static final int WIDTH = 8;
    private int[] cells = {};
    private int capacity;
    private int size;
    private int live;

    /** Removed rows are linked through their first column, as negative numbers. */
    private int firstFree = NONE;

    /** One more than the highest index that has been used. */
    public final int size() {
        return size;
    }

    /** How many rows are in use. */
    public final int live() {
        return live;
    }

    public final boolean isLive(int row) {
        return row < size && cells[PADDING + row * WIDTH] >= 0;
    }

    /** A length for an array that must hold an index. Large tables grow in small steps, since they are kept for long. */
    public static int roomFor(int index) {
        return index + 16 + (index < 4096 ? index : index / 8);
    }

    /** A row whose columns hold anything. */
    protected final int addRow() {
        live++;
        int row = firstFree;
        if (row != NONE) {
            firstFree = -2 - cells[PADDING + row * WIDTH];
            return row;
        }
        if (size == capacity) {
            capacity = roomFor(size);
            cells = Arrays.copyOf(cells, PADDING + capacity * WIDTH);
            grow(capacity);
        }
        return size++;
    }

    protected final void removeRow(int row) {
        live--;
        cells[PADDING + row * WIDTH] = -2 - firstFree;
        firstFree = row;
    }

    /** Makes room in the arrays that a subclass keeps beside the rows. */
    protected void grow(int rows) {}

    protected final int capacity() {
        return capacity;
    }

    protected final int get(int row, int column) {
        return cells[PADDING + row * WIDTH + column];
    }

    protected final void set(int row, int column, int value) {
        cells[PADDING + row * WIDTH + column] = value;
    }

    protected final long getLong(int row, int column) {
        int at = PADDING + row * WIDTH + column;
        return (long) cells[at + 1] << Integer.SIZE | Integer.toUnsignedLong(cells[at]);
    }

    protected final void setLong(int row, int column, long value) {
        int at = PADDING + row * WIDTH + column;
        cells[at] = (int) value;
        cells[at + 1] = (int) (value >> Integer.SIZE);
    }

    protected final double getDouble(int row, int column) {
        return Double.longBitsToDouble(getLong(row, column));
    }

    protected final void setDouble(int row, int column, double value) {
        setLong(row, column, Double.doubleToRawLongBits(value));
    }
}
