package dev.kineo.scene;

import java.nio.file.Path;
import java.util.regex.Pattern;

/**
 * A TrueType or OpenType font; of a collection, the first.
 *
 * @param file where it is
 */
public record Font(Path file) {
    private static final Pattern SIGNATURE = Pattern.compile("\\x00\\x01\\x00\\x00|OTTO|true|ttcf");

    /** The font in a file. Throws {@link AssetException} if that is missing or is no such font. */
    public static Font of(Path file) {
        Signatures.check(file, SIGNATURE, "font", "TTF or OTF");
        return new Font(file);
    }
}
