package dev.kineo.scene;

import java.nio.file.Files;
import java.nio.file.Path;

/**
 * An OGG or WAV file.
 *
 * @param name what events call it: in XML, the id of its {@code res}
 * @param file where it is
 */
public record Sound(String name, Path file) {
    /** A sound named after its file. */
    public static Sound of(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new AssetException("there is no sound file " + file);
        }
        return new Sound(String.valueOf(file.getFileName()), file);
    }
}
