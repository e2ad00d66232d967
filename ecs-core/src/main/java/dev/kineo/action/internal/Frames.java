package dev.kineo.action.internal;

import dev.kineo.scene.Picture;
import dev.kineo.scene.Value;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A range of frames in one row of a picture.
 *
 * @param picture the picture, or null for the one that the sprite shows
 * @param row from 0
 * @param first the first column
 * @param last the last column, included, which may be before the first; null for the first alone
 */
public record Frames(
        @Nullable Picture picture,
        Value row,
        Value first,
        @Nullable Value last) {
    /** Refuses a frame that is outside the picture's table. */
    public static void check(String what, Picture picture, int column, int row) {
        if (!picture.hasFrame(column, row)) {
            throw new IllegalArgumentException(
                    "%s asks for column %s of row %s, but the picture \"%s\" has columns 0 to %s and rows 0 to %s"
                            .formatted(what, column, row, picture.name(), picture.columns() - 1, picture.rows() - 1));
        }
    }

    /** All of a clip, and the first frame of any other picture. */
    public static Frames of(@Nullable Picture picture) {
        Value zero = Value.of(0);
        return new Frames(
                picture,
                zero,
                zero,
                picture != null && picture.isClip() && picture.columns() > 1 ? Value.of(picture.columns() - 1) : null);
    }

    /** Whether the picture's frames have times of their own. */
    public boolean areTimed() {
        return picture != null
                && !picture.isGrid()
                && IntStream.range(0, picture.columns())
                        .anyMatch(column -> picture.spriteFrame(column, 0).seconds() > 0);
    }
}
