package dev.kineo.scene;

import dev.kineo.internal.util.Require;

/**
 * Where one frame lies in a bitmap. It may have been trimmed of its clear border, and stored turned; it is drawn, sized and
 * hit as its whole, upright self. All lengths are pixels of the upright frame.
 *
 * @param x the left edge of what is stored, in the bitmap
 * @param y its top edge
 * @param width of what is stored
 * @param height of what is stored
 * @param turned whether that is stored a quarter turn clockwise, and so takes {@code height} by {@code width} pixels
 * @param left how much was trimmed from the left
 * @param top how much was trimmed from the top
 * @param fullWidth before trimming
 * @param fullHeight before trimming
 * @param pivotX as a share of the full width; it applies to an entity that has no {@link Box}
 * @param pivotY as a share of the full height
 */
public record Frame(
        int x,
        int y,
        int width,
        int height,
        boolean turned,
        int left,
        int top,
        int fullWidth,
        int fullHeight,
        double pivotX,
        double pivotY) {
    /** Refuses what is stored if it does not lie within the whole. */
    public Frame {
        Require.atLeast("x", 0, x);
        Require.atLeast("y", 0, y);
        Require.atLeast("width", 1, width);
        Require.atLeast("height", 1, height);
        Require.finite("pivotX", pivotX);
        Require.finite("pivotY", pivotY);
        if (left < 0
                || top < 0
                || width > fullWidth - left
                || height > fullHeight - top
                || Math.max(fullWidth, fullHeight) > Bitmap.MAX_SIDE) {
            throw new IllegalArgumentException(
                    "%s x %s pixels at %s, %s do not lie within a frame of %s x %s, or that is over %s a side"
                            .formatted(width, height, left, top, fullWidth, fullHeight, Bitmap.MAX_SIDE));
        }
    }

    /** A plain rectangle, with its pivot in the middle. */
    public static Frame of(int x, int y, int width, int height) {
        return new Frame(x, y, width, height, false, 0, 0, width, height, Box.MIDDLE, Box.MIDDLE);
    }

    /** The same, stored a quarter turn clockwise. */
    public Frame storedTurned() {
        return new Frame(x, y, width, height, true, left, top, fullWidth, fullHeight, pivotX, pivotY);
    }

    /** The same, as what is left of a larger frame. */
    public Frame trimmed(int left, int top, int fullWidth, int fullHeight) {
        return new Frame(x, y, width, height, turned, left, top, fullWidth, fullHeight, pivotX, pivotY);
    }

    /** The same, with a pivot given as shares of its full size. */
    public Frame withPivot(double x, double y) {
        return new Frame(this.x, this.y, width, height, turned, left, top, fullWidth, fullHeight, x, y);
    }
}
