package dev.kineo.cli;

import dev.kineo.load.internal.Folder;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Files as the command line names them. */
final class FileArguments {
    private FileArguments() {}

    static Path parse(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException unusable) {
            throw new CommandLine.TypeConversionException(
                    "'%s' cannot be a path here (%s); rename the file, or run under a UTF-8 locale such as LC_ALL=C.UTF-8"
                            .formatted(text, unusable.getReason()));
        }
    }

    /** For a command that the user is told to type. */
    static String quoted(Path file) {
        return file.toString().matches("[\\p{L}\\p{N}_./\\\\:-]+") ? file.toString() : "\"" + file + "\"";
    }

    static boolean hasExtension(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith("." + extension);
    }

    /** Refuses, before any work is done, a file to be written that has no folder, or could take the place of a scene. */
    static void checkOutput(CommandLine command, String option, Path file) {
        if (hasExtension(file, "xml")) {
            throw new ParameterException(
                    command, "%s writes no XML, and %s may be a scene; name another file".formatted(option, file));
        }
        if (Files.isDirectory(file)) {
            throw new IllegalArgumentException("cannot write " + file + ": it is a folder; name a file in it");
        }
        Path folder = Folder.of(file).root();
        if (!Files.isDirectory(folder)) {
            throw new IllegalArgumentException(
                    "cannot write %s: there is no folder %s; make it first".formatted(file, folder));
        }
    }
}
