package dev.kineo.internal.util;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/** Says why a path leads to no file, where the cause is not the plain one. */
public final class FileFaults {
    /** How to mend a name that Java cannot pass to the system. */
    public static final String LOCALE_CURE = "rename it, or run under a UTF-8 locale such as LC_ALL=C.UTF-8";

    private FileFaults() {}

    /** The cause and the cure, if a link or the locale keeps a file from being found. */
    public static Optional<String> whyMissing(Path file) {
        return workingFolderFault(file).or(() -> linkFault(file));
    }

    /** The same for a file that an exception names. */
    public static Optional<String> whyMissing(String file) {
        try {
            return whyMissing(Path.of(file));
        } catch (InvalidPathException unusable) {
            return Optional.of("this machine's locale cannot name " + file + "; " + LOCALE_CURE);
        }
    }

    /** Under a locale that lacks its letters, Java has the wrong name for the working folder, and finds nothing in it. */
    public static Optional<String> workingFolderFault(Path file) {
        String folder = System.getProperty("user.dir");
        return !file.isAbsolute() && folder.indexOf('\ufffd') >= 0
                ? Optional.of("this machine's locale cannot name the working folder, " + folder + "; " + LOCALE_CURE)
                : Optional.empty();
    }

    private static Optional<String> linkFault(Path file) {
        for (Path link = file; link != null; link = link.getParent()) {
            if (Files.isSymbolicLink(link) && !Files.exists(link)) {
                return Optional.of("the link %s %s; make it lead to a file or folder that exists"
                        .formatted(link, Files.notExists(link) ? "leads nowhere" : "is part of a loop of links"));
            }
        }
        return Optional.empty();
    }
}
