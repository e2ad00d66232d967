package dev.kineo.xml.internal;

import dev.kineo.internal.util.FileFaults;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folder that a game's files may not leave. */
public record Folder(Path root) {
    private static final int MOST_SIBLINGS = 1000;

    public Folder {
        root = identity(root);
    }

    /** The same for every way of writing a file's path. */
    public static Path identity(Path file) {
        return file.toAbsolutePath().normalize();
    }

    /** The folder that a file is in. */
    public static Folder of(Path file) {
        Path absolute = identity(file);
        return new Folder(Objects.requireNonNullElse(absolute.getParent(), absolute));
    }

    /** Whether a file is inside, also once links are followed. */
    public boolean holds(Path file) {
        try {
            return file.getFileSystem().equals(root.getFileSystem())
                    && identity(file).startsWith(root)
                    && (!Files.exists(file) || file.toRealPath().startsWith(root.toRealPath()));
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** A file's name from here, with forward slashes, which is the same on every machine. */
    public String nameOf(Path file) {
        return root.relativize(identity(file)).toString().replace('\\', '/');
    }

    /** The file that a written path names, relative to the file that it is written in; or null, with an error. */
    public @Nullable Path find(String written, SourceLocation spot, Diagnostics diagnostics) {
        return find(spot.source().file(), written, spot, diagnostics);
    }

    /** The same, relative to any file. */
    public @Nullable Path find(Path from, String written, SourceLocation spot, Diagnostics diagnostics) {
        String quoted = Diagnostics.quote(written);
        try {
            Path file = beside(from, written);
            if (leaves(file, written)) {
                diagnostics.error(
                        spot,
                        "the path %s leaves the game's folder, %s; copy the file in there, or give a wider folder to Kineo's builder or with --folder"
                                .formatted(quoted, root));
            } else if (!Files.isRegularFile(file) && FileFaults.whyMissing(file).isPresent()) {
                diagnostics.error(
                        spot,
                        quoted + " cannot be read: "
                                + FileFaults.whyMissing(file).orElseThrow());
            } else if (!Files.isRegularFile(file)) {
                String name = String.valueOf(file.getFileName());
                List<String> siblings = siblings(file);
                diagnostics.unknown(
                        spot,
                        "there is no file " + quoted,
                        name,
                        siblings,
                        siblings.stream()
                                .filter(other -> other.startsWith(name + "."))
                                .map(other -> "give its whole name, " + Diagnostics.quote(other))
                                .findFirst()
                                .orElse("it was looked for as " + file));
            } else if (differsInCase(file, written)) {
                diagnostics.error(
                        spot,
                        "the path %s differs from the file's in letter case, so it would not be found on Linux or in a jar; spell it as the file is spelt"
                                .formatted(quoted));
            } else {
                return file;
            }
        } catch (InvalidPathException unusable) {
            diagnostics.error(
                    spot,
                    "%s cannot be a path on this machine (%s); %s"
                            .formatted(quoted, unusable.getReason(), FileFaults.LOCALE_CURE));
        }
        return null;
    }

    /** The same for a file that may well not exist. */
    public Optional<Path> look(Path from, String written) {
        return inside(from, written)
                .filter(file ->
                        Files.isRegularFile(file) || FileFaults.whyMissing(file).isPresent());
    }

    /** Where a written path leads, if that is inside. */
    public Optional<Path> inside(Path from, String written) {
        try {
            return Optional.of(beside(from, written))
                    .filter(file -> !leaves(file, written) && !differsInCase(file, written));
        } catch (InvalidPathException unusable) {
            return Optional.empty();
        }
    }

    private boolean leaves(Path file, String written) {
        return written.matches("[a-zA-Z]:.*") || !holds(file);
    }

    /** Where case is ignored, two spellings of one scene would also be played as two scenes. */
    private static boolean differsInCase(Path file, String written) {
        String path = file.getFileSystem()
                .getPath(written.replace('\\', '/'))
                .normalize()
                .toString();
        String tail = path.replaceFirst("^(\\.\\.[/\\\\])++", "");
        try {
            String real = file.toRealPath().toString();
            return !real.endsWith(tail)
                    && real.regionMatches(true, real.length() - tail.length(), tail, 0, tail.length());
        } catch (IOException missing) {
            return false;
        }
    }

    private static Path beside(Path from, String written) {
        return from.resolveSibling(written.replace('\\', '/')).normalize();
    }

    private static List<String> siblings(Path file) {
        try (Stream<Path> files = Files.list(of(file).root)) {
            return files.limit(MOST_SIBLINGS)
                    .map(other -> String.valueOf(other.getFileName()))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException noFolder) {
            return List.of();
        }
    }
}
