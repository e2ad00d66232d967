package dev.kineo.scene;

import dev.kineo.time.internal.Require;

/**
 * A bitmap cut into a table of equal frames, from its top left corner.
 *
 * @param name what traces and saves call it: in XML, the id of its {@code res}
 * @param bitmap the pixels
 * @param frameWidth in pixels
 * @param frameHeight in pixels
 * @param filter how it is sampled
 */
public record Picture(String name, Bitmap bitmap, int frameWidth, int frameHeight, Filter filter) {
    /** Refuses a frame that does not fit the bitmap. */
    public Picture {
        if (frameWidth < 1 || frameHeight < 1 || frameWidth > bitmap.width() || frameHeight > bitmap.height()) {
            throw new AssetException("the picture \"%s\" is %s x %s pixels, and cannot be cut into frames of %s x %s"
                    .formatted(name, bitmap.width(), bitmap.height(), frameWidth, frameHeight));
        }
    }

    /** A bitmap cut into so many columns and rows. Pixels left over at the right and bottom are not used. */
    public static Picture sheet(String name, Bitmap bitmap, int columns, int rows) {
        int frameWidth = bitmap.width() / Require.atLeast("columns", 1, columns);
        int frameHeight = bitmap.height() / Require.atLeast("rows", 1, rows);
        return new Picture(name, bitmap, frameWidth, frameHeight, Filter.LINEAR);
    }

    /** How many frames a row has. */
    public int columns() {
        return bitmap.width() / frameWidth;
    }

    /** How many rows of frames there are. */
    public int rows() {
        return bitmap.height() / frameHeight;
    }

    /** Whether the table has this frame. */
    public boolean hasFrame(int column, int row) {
        return column >= 0 && column < columns() && row >= 0 && row < rows();
    }

    /** The same frames, sampled in another way. */
    public Picture withFilter(Filter other) {
        return new Picture(name, bitmap, frameWidth, frameHeight, other);
    }
}
