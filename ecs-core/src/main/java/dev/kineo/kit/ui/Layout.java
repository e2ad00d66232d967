package dev.kineo.kit.ui;

import com.google.errorprone.annotations.CheckReturnValue;
import java.util.Objects;

/**
 * How an entity places its visible children in its box, from the top left. Lengths are pixels. It is immutable; each method gives a
 * changed copy.
 *
 * @param flow the way in which they follow each other
 * @param gap between two children
 * @param padding between the children and the box's edges
 * @param columns of a grid; with 0, as many as fit
 * @param across where a child stands in the width of a column, the height of a row or a cell of a grid, from 0 to 1
 */
@CheckReturnValue
public record Layout(Flow flow, double gap, double padding, int columns, double across) {
    /** Refuses a number that is not finite, or out of its range. */
    public Layout {
        Objects.requireNonNull(flow, "flow");
        if (!Double.isFinite(gap + padding) || padding < 0 || columns < 0 || !(across >= 0 && across <= 1)) {
            throw new IllegalArgumentException(
                    "a layout needs a finite gap, a padding and columns of 0 or more, and across from 0 to 1, but has %s, %s, %s and %s"
                            .formatted(gap, padding, columns, across));
        }
    }

    /** From left to right. */
    public static Layout row() {
        return new Layout(Flow.ROW, 0, 0, 0, 0);
    }

    /** From the top down. */
    public static Layout column() {
        return new Layout(Flow.COLUMN, 0, 0, 0, 0);
    }

    /** In rows of so many; with 0, of as many as fit. */
    public static Layout grid(int columns) {
        return new Layout(Flow.GRID, 0, 0, columns, 0);
    }

    /** With so many pixels between two children. */
    public Layout withGap(double pixels) {
        return new Layout(flow, pixels, padding, columns, across);
    }

    /** With so many pixels round the children. */
    public Layout withPadding(double pixels) {
        return new Layout(flow, gap, pixels, columns, across);
    }

    /** With each child at this share of the room beside it: 0.5 centres them. */
    public Layout withAcross(double share) {
        return new Layout(flow, gap, padding, columns, share);
    }

    /** The ways in which children follow each other. */
    public enum Flow {
        /** From left to right. */
        ROW,
        /** From the top down. */
        COLUMN,
        /** In rows. Each column is as wide as its widest child, and each row as high as its highest. */
        GRID
    }
}
