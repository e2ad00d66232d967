package dev.kineo.scene;

/** What the mouse pointer looks like: one of the system's shapes, or a picture. */
public sealed interface Cursor extends Immutable {
    /** The system's own cursors. One that a system lacks is shown as its arrow. */
    enum Shape implements Cursor {
        /** An arrow, and a hand over what takes a click. */
        AUTO,
        /** An arrow everywhere. */
        ARROW,
        /** A pointing hand. */
        HAND,
        /** The bar that stands over text. */
        TEXT,
        /** A thin cross. */
        CROSSHAIR,
        /** Arrows in all four directions. */
        MOVE,
        /** Arrows to the left and the right. */
        EW_RESIZE,
        /** Arrows up and down. */
        NS_RESIZE,
        /** Arrows to the top left and the bottom right. */
        NWSE_RESIZE,
        /** Arrows to the top right and the bottom left. */
        NESW_RESIZE,
        /** A circle that is struck through. */
        NOT_ALLOWED,
        /** No cursor is shown. The pointer still moves and clicks. */
        NONE
    }

    /**
     * The first frame of a picture, at its own size whatever the window's.
     *
     * @param picture what is shown
     * @param hotspotX the pixel that points, from the frame's left
     * @param hotspotY the same from its top
     */
    record Image(Picture picture, int hotspotX, int hotspotY) implements Cursor {
        /** Refuses a hotspot outside the frame. */
        public Image {
            if (hotspotX < 0 || hotspotY < 0 || hotspotX >= picture.frameWidth() || hotspotY >= picture.frameHeight()) {
                throw new IllegalArgumentException(
                        "the hotspot %s %s is outside the frame of \"%s\"; give an x from 0 to %s and a y from 0 to %s"
                                .formatted(
                                        hotspotX,
                                        hotspotY,
                                        picture.name(),
                                        picture.frameWidth() - 1,
                                        picture.frameHeight() - 1));
            }
        }
    }
}
