package dev.kineo.scene;

import dev.kineo.internal.util.Require;

/**
 * The borders of a picture that keep their size as its entity's changes, in pixels. Edges stretch along their length, the
 * middle stretches both ways, and corners shrink only in a box too small for them.
 *
 * @param left the left border's width
 * @param top the top border's height
 * @param right the right border's width
 * @param bottom the bottom border's height
 */
public record Slices(int left, int top, int right, int bottom) {
    /** No borders: the whole picture stretches. */
    public static final Slices NONE = new Slices(0, 0, 0, 0);

    /** Refuses a negative border. */
    public Slices {
        Require.atLeast("left", 0, left);
        Require.atLeast("top", 0, top);
        Require.atLeast("right", 0, right);
        Require.atLeast("bottom", 0, bottom);
    }
}
