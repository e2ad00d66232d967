package dev.kineo.scene;

import dev.kineo.internal.util.Require;

/**
 * One frame of an {@linkplain Picture#atlas atlas}.
 *
 * @param source the bitmap in which it lies
 * @param frame where it lies
 * @param hasPivot whether the artist gave its pivot, which then applies to an object that gives none
 * @param seconds how long it shows in a clip, or 0 if it has no time of its own
 */
public record SpriteFrame(Bitmap source, Frame frame, boolean hasPivot, double seconds) {
    /** Refuses a time that is negative. */
    public SpriteFrame {
        Require.notNegative("seconds", seconds);
    }

    /** With no time of its own. It counts as having a pivot if that is not its middle. */
    public static SpriteFrame of(Bitmap source, Frame frame) {
        return new SpriteFrame(source, frame, frame.pivotX() != Box.MIDDLE || frame.pivotY() != Box.MIDDLE, 0);
    }
}
