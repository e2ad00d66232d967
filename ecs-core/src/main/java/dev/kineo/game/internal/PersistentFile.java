package dev.kineo.game.internal;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.expr.internal.Datum;
import dev.kineo.game.internal.save.SaveChecks;
import dev.kineo.game.internal.save.SaveFormat;
import dev.kineo.internal.util.BusyFiles;
import dev.kineo.internal.util.WholeFiles;
import dev.kineo.xml.internal.Folder;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOSupplier;

/**
 * The file of persistent variables. Several copies of a game may have it open, so a write takes a lock, reads it again,
 * and changes only the variables that it is given.
 */
final class PersistentFile {
    private static final int FORMAT = 1;

    private final Path file;
    private final Consumer<String> warnings;

    PersistentFile(Path folder, Consumer<String> warnings) {
        file = folder.resolve("persistent.json");
        this.warnings = warnings;
    }

    Path path() {
        return file;
    }

    Map<String, Datum> read() {
        try {
            return Files.isRegularFile(file) ? parse() : Map.of();
        } catch (IOException unreadable) {
            try {
                return locked(this::readOrRescue);
            } catch (IOException stuck) {
                warn(unreadable, "it cannot be put aside either");
                return Map.of();
            }
        }
    }

    void write(Map<String, Datum> changed) throws IOException {
        Files.createDirectories(Folder.of(file).root());
        locked(() -> {
            Map<String, Datum> all = new TreeMap<>(readOrRescue());
            all.putAll(changed);
            WholeFiles.write(file, SaveFormat.write(new Contents(FORMAT, all)), false);
            return all;
        });
    }

    private Map<String, Datum> parse() throws IOException {
        return SaveFormat.<Contents>read(
                        WholeFiles.read(file), List.of(bytes -> SaveFormat.parse(bytes, Contents.class)))
                .variables();
    }

    /** A file that cannot be read is put aside under a free name, so that writing another loses nothing. */
    private Map<String, Datum> readOrRescue() throws IOException {
        try {
            return Files.isRegularFile(file) ? parse() : Map.of();
        } catch (IOException unreadable) {
            Path aside = file.resolveSibling(file.getFileName() + ".unread");
            for (int count = 2; Files.exists(aside, LinkOption.NOFOLLOW_LINKS); count++) {
                aside = file.resolveSibling(file.getFileName() + ".unread-" + count);
            }
            BusyFiles.replace(file, aside);
            warn(unreadable, "it is kept as " + aside.getFileName());
            return Map.of();
        }
    }

    /** A file lock keeps other processes out, but not this one's other games. */
    @CanIgnoreReturnValue
    private <T> T locked(IOSupplier<T> work) throws IOException {
        synchronized (PersistentFile.class) {
            try (FileChannel channel = FileChannel.open(
                    file.resolveSibling("persistent.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                channel.lock();
                return work.get();
            }
        }
    }

    private void warn(IOException unreadable, String outcome) {
        warnings.accept("warning: the persistent variables start afresh, since %s cannot be read: %s (%s)"
                .formatted(file, WholeFiles.reason(unreadable), outcome));
    }

    record Contents(int format, Map<String, Datum> variables) {
        Contents {
            variables = SaveChecks.map(variables);
        }
    }
}
