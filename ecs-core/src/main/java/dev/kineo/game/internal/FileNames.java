package dev.kineo.game.internal;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.xml.internal.Diagnostics;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** Turns an author's names into file names that mean the same on every system, and cannot lead anywhere else. */
public final class FileNames {
    private static final int LONGEST = 200;
    private static final Pattern DEVICE = Pattern.compile("con|prn|aux|nul|com\\d|lpt\\d");

    private FileNames() {}

    /** The file of a slot. A name that cannot be a slot's is refused. */
    @CanIgnoreReturnValue
    public static String ofSlot(String slot) {
        if (!isSlot(slot)) {
            throw new IllegalArgumentException(
                    "%s cannot be the name of a slot; give it a short name with no / or \\, such as quick"
                            .formatted(Diagnostics.quote(slot)));
        }
        return escape(slot) + ".save.json";
    }

    static boolean isSlot(String slot) {
        return !slot.isEmpty()
                && slot.indexOf('/') < 0
                && slot.indexOf('\\') < 0
                && escape(slot).length() <= LONGEST;
    }

    /**
     * The folder of a game. A game with no id is told apart from others with the same file name by the path of its
     * file, or of its jar.
     */
    static String ofGame(String id, Path firstScene) {
        Path file = firstScene.toAbsolutePath().normalize();
        String name = escape(id.isEmpty() ? FilenameUtils.getBaseName(file.toString()) : id);
        return id.isEmpty() || name.length() > LONGEST
                ? "%s-%08x"
                        .formatted(
                                name.substring(0, Math.min(name.length(), LONGEST)),
                                (id.isEmpty() ? file.toUri().toString() : id).hashCode())
                : name;
    }

    /** Capitals are escaped too, because some file systems ignore case; and so are the names of Windows devices. */
    private static String escape(String name) {
        StringBuilder out = new StringBuilder();
        boolean device = DEVICE.matcher(name).matches();
        for (byte b : name.getBytes(StandardCharsets.UTF_8)) {
            if (!device && ((b >= 'a' && b <= 'z') || (b >= '0' && b <= '9') || b == '-' || b == '_')) {
                out.append((char) b);
            } else {
                out.append('%').append(HexFormat.of().toHexDigits(b));
            }
        }
        return out.toString();
    }
}
