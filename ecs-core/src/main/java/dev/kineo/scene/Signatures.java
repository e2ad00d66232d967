package dev.kineo.scene;

import dev.kineo.internal.util.FileFaults;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells a kind of file by its first bytes, so that a wrong one is refused at load and not when it is first used. */
final class Signatures {
    private static final int LENGTH = 64;

    private Signatures() {}

    /** The pattern is matched with each byte as one character. */
    static void check(Path file, Pattern signature, String kind, String formats) {
        try (InputStream bytes = Files.newInputStream(file)) {
            if (!signature
                    .matcher(new String(bytes.readNBytes(LENGTH), StandardCharsets.ISO_8859_1))
                    .lookingAt()) {
                throw wrongKind(file, kind, formats);
            }
        } catch (IOException unreadable) {
            throw unopened(file, kind, unreadable);
        }
    }

    static AssetException unopened(Path file, String kind, IOException cause) {
        Optional<String> fault = FileFaults.whyMissing(file);
        return new AssetException(
                fault.isEmpty() && cause instanceof NoSuchFileException
                        ? "there is no %s file %s".formatted(kind, file)
                        : "the %s %s cannot be read (%s)".formatted(kind, file, fault.orElse(cause.getMessage())),
                cause);
    }

    static AssetException wrongKind(Path file, String kind, String formats) {
        return new AssetException(
                "the %s %s is damaged or of another format; save it as %s".formatted(kind, file, formats));
    }
}
