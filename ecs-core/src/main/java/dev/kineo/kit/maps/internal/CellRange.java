package dev.kineo.kit.maps.internal;

/** A rectangle of cells, with its last column and row included. */
public final class CellRange {
    int left;
    int top;
    int right;
    int bottom;

    /** The column or row in which a place lies that is measured in cells. */
    public static int floor(double cells) {
        return (int) Math.max(-Cells.FARTHEST, Math.min(Cells.FARTHEST, Math.floor(cells)));
    }

    void set(int left, int top, int right, int bottom) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
    }

    /** Cuts it to another range. */
    void intersect(int left, int top, int right, int bottom) {
        set(
                Math.max(this.left, left),
                Math.max(this.top, top),
                Math.min(this.right, right),
                Math.min(this.bottom, bottom));
    }

    boolean isEmpty() {
        return left > right || top > bottom;
    }

    int columns() {
        return right - left + 1;
    }

    int rows() {
        return bottom - top + 1;
    }

    /** Cuts it to its middle, so that it has at most so many columns and rows. */
    void limit(int most) {
        left += Math.max(0, columns() - most) / 2;
        top += Math.max(0, rows() - most) / 2;
        intersect(left, top, left + most - 1, top + most - 1);
    }
}
