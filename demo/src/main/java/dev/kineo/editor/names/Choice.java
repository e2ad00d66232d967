package dev.kineo.editor.names;

import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Picture;
import dev.kineo.scene.SpriteFrame;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A value that a field offers.
 *
 * @param value as it is written
 * @param note what helps to tell it from the others
 * @param picture the picture file that it shows, if any
 * @param fill the plain colour that it shows, as {@code 0xrrggbb}, if any
 */
public record Choice(
        String value,
        String note,
        @Nullable Sheet picture,
        @Nullable Integer fill) {
    public static Choice of(String value, String note) {
        return new Choice(value, note, null, null);
    }

    public boolean shows(Path file) {
        return picture != null && picture.file.equals(file);
    }

    /** A picture file, and the table of frames that it is cut into; or an atlas's file, and one frame of it. */
    public record Sheet(
            Path file, int columns, int rows, @Nullable SpriteFrame frame) {
        public static Sheet whole(Path file) {
            return new Sheet(file, 1, 1, null);
        }

        /** Reads the picture, or that one frame. Throws an {@link AssetException} if it is damaged. */
        public Bitmap bitmap() {
            return frame == null
                    ? Bitmap.of(file)
                    : Picture.atlas("", null, List.of(frame), Map.of()).bitmap();
        }

        static Sheet firstOf(Picture ofAtlas) {
            return new Sheet(ofAtlas.atlasFile().orElseThrow(), 1, 1, ofAtlas.spriteFrame(0, 0));
        }
    }
}
