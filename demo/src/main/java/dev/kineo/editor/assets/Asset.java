package dev.kineo.editor.assets;

import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.load.Prefab;
import dev.kineo.scene.Font;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Sound;
import java.nio.file.Path;

/**
 * A file that a {@code res} can name, or one clip of an atlas.
 *
 * @param clip its name in the atlas; empty for a whole file
 * @param content what the loader makes of it or, if it is broken, why it cannot
 */
record Asset(Path file, String clip, Sort sort, Object content) {
    static Asset of(Path file, Object content) {
        Sort sort = content instanceof Picture
                ? Sort.PICTURE
                : content instanceof Sound
                        ? Sort.SOUND
                        : content instanceof Font ? Sort.FONT : content instanceof Prefab ? Sort.MAP : Sort.OTHER;
        return new Asset(file, "", sort, content);
    }

    String title() {
        return clip.isEmpty() ? String.valueOf(file.getFileName()) : clip;
    }

    /** Whether it is the same file and clip, whatever that holds now. */
    boolean isSame(Asset other) {
        return file.equals(other.file) && clip.equals(other.clip);
    }

    /** Whether it is a plain picture, which a {@code res} can cut into frames. */
    boolean isSheet() {
        return content instanceof Picture picture && picture.atlasFile().isEmpty();
    }

    /** The sorts, in the order in which they are listed. */
    enum Sort {
        BROKEN("Broken", Glyph.ERROR, Ink.ERROR),
        PICTURE("Pictures", Glyph.PICTURE, Ink.LIVE),
        CLIP("Clips", Glyph.PLAY, Ink.LIVE),
        SOUND("Sounds", Glyph.SOUND, Ink.SPOT),
        FONT("Fonts", Glyph.LETTER, Ink.STATE),
        MAP("Maps", Glyph.GRID, Ink.WARNING),
        OTHER("Others", Glyph.FILE, Ink.MUTED);

        final String label;
        final Glyph glyph;
        final Ink ink;

        Sort(String label, Glyph glyph, Ink ink) {
            this.label = label;
            this.glyph = glyph;
            this.ink = ink;
        }
    }
}
