package dev.kineo.window.internal;

import com.artemis.World;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Kineo;
import dev.kineo.internal.tools.Project;
import dev.kineo.internal.util.WholeFiles;
import dev.kineo.render.internal.Warnings;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Optional;

/** Keeps the errors that stopped a game in a file beside its saves, for the player to send to its makers. */
public final class ErrorLog {
    private static final String NAME = "error.log";

    /** A longer log is begun again. */
    private static final long MOST_BYTES = 1_000_000;

    private ErrorLog() {}

    /** Adds an error. Gives the file, unless the game has no folder for saves, or that cannot be written. */
    @CanIgnoreReturnValue
    public static Optional<Path> write(World world, Throwable failure) {
        Path folder = new Project(Kineo.of(world)).saveFolder();
        if (folder == null) {
            return Optional.empty();
        }
        Path file = folder.resolve(NAME).toAbsolutePath();
        try {
            Files.createDirectories(folder);
            boolean full = Files.exists(file) && Files.size(file) > MOST_BYTES;
            Files.write(
                    file,
                    entry(failure).getBytes(StandardCharsets.UTF_8),
                    StandardOpenOption.CREATE,
                    full ? StandardOpenOption.TRUNCATE_EXISTING : StandardOpenOption.APPEND);
            return Optional.of(file);
        } catch (IOException unwritable) {
            Warnings.warn("the error cannot be written to %s: %s".formatted(file, WholeFiles.reason(unwritable)));
            return Optional.empty();
        }
    }

    private static String entry(Throwable failure) {
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        return "%s, Java %s, %s %s on %s%n%s%n"
                .formatted(
                        Instant.now().truncatedTo(ChronoUnit.SECONDS),
                        Runtime.version(),
                        System.getProperty("os.name"),
                        System.getProperty("os.version"),
                        System.getProperty("os.arch"),
                        trace);
    }
}
