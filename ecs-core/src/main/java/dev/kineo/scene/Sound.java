package dev.kineo.scene;

import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * An Ogg Vorbis or WAV file.
 *
 * @param name what events call it: in XML, the id of its {@code res}
 * @param file where it is
 */
public record Sound(String name, Path file) {
    private static final Pattern SIGNATURE = Pattern.compile("OggS.*\\x01vorbis|RIFF....WAVE", Pattern.DOTALL);

    /** A sound named after its file. Throws {@link AssetException} if that is missing or is no such sound. */
    public static Sound of(Path file) {
        return of(String.valueOf(file.getFileName()), file);
    }

    /** A sound with a name of its own. Throws {@link AssetException} if the file is missing or is no such sound. */
    public static Sound of(String name, Path file) {
        Signatures.check(file, SIGNATURE, "sound", "Ogg Vorbis or WAV");
        return new Sound(name, file);
    }
}
