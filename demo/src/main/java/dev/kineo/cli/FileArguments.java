package dev.kineo.cli;

import dev.kineo.internal.util.FileFaults;
import dev.kineo.internal.util.WholeFiles;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Folder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Locale;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Files as the command line names them. */
final class FileArguments {
    private FileArguments() {}

    static Path parse(String text) {
        try {
            Path file = Path.of(text);
            FileFaults.workingFolderFault(file).ifPresent(fault -> {
                throw new Unnameable(fault);
            });
            return file;
        } catch (InvalidPathException unusable) {
            throw new Unnameable("'%s' cannot be a path here (%s); %s"
                    .formatted(text, unusable.getReason(), FileFaults.LOCALE_CURE));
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
        checkPlace(file);
    }

    /** The same for a test report, which is XML, and so may take the place only of an earlier one. */
    static void checkReport(String option, Path file) {
        checkPlace(file);
        String old = Files.isRegularFile(file)
                ? Document.readText(file, new Diagnostics()).text()
                : "";
        if (!old.isBlank() && !old.contains("<testsuite")) {
            throw new IllegalArgumentException(
                    "%s %s would write over a file that is no test report; name another file".formatted(option, file));
        }
    }

    static void write(Path file, String text) {
        try {
            WholeFiles.write(file, text.getBytes(StandardCharsets.UTF_8), false);
        } catch (IOException failed) {
            throw new UncheckedIOException("cannot write %s: %s".formatted(file, WholeFiles.reason(failed)), failed);
        }
    }

    private static void checkPlace(Path file) {
        if (Files.isDirectory(file)) {
            throw new IllegalArgumentException("cannot write " + file + ": it is a folder; name a file in it");
        }
        Path folder = Folder.of(file).root();
        if (!Files.isDirectory(folder)) {
            throw new IllegalArgumentException("cannot write %s: %s"
                    .formatted(
                            file,
                            FileFaults.whyMissing(folder).orElse("there is no folder " + folder + "; make it first")));
        }
    }

    /**
     * Refuses to write over a file that the command reads, by whatever path or link.
     *
     * @param inputs asked for only if the output exists
     */
    static void refuseOverwriting(String option, Path output, Supplier<Collection<Path>> inputs) {
        if (Files.exists(output)) {
            for (Path input : inputs.get()) {
                if (isSame(output, input)) {
                    throw new IllegalArgumentException("%s %s would write over %s, which is in use; name another file"
                            .formatted(option, output, input));
                }
            }
        }
    }

    static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException oneIsMissing) {
            return false;
        }
    }

    /** A path that this machine cannot use, which is no fault of the command line. */
    static final class Unnameable extends RuntimeException {
        Unnameable(String message) {
            super(message);
        }
    }
}
