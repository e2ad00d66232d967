package dev.kineo.internal.util;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import org.apache.commons.io.function.IORunnable;

/**
 * Renames and deletes files that another program may have open. Windows refuses both for as long as a virus scanner,
 * an indexer or a sync client reads the file, and those come just after it has been written.
 */
public final class BusyFiles {
    /** The waits double from 1 ms up to this, which makes two seconds in all. */
    private static final long LONGEST_WAIT_MILLIS = 1024;

    private BusyFiles() {}

    /** Renames a file in one step, over any that has the new name. */
    public static void replace(Path from, Path to) throws IOException {
        retry(() -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING));
    }

    public static void delete(Path file) throws IOException {
        retry(() -> Files.deleteIfExists(file));
    }

    public static void retry(IORunnable change) throws IOException {
        retry(change, millis -> LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis)));
    }

    static void retry(IORunnable change, LongConsumer sleep) throws IOException {
        for (long millis = 1; ; millis *= 2) {
            try {
                change.run();
                return;
            } catch (FileSystemException refused) {
                // The JDK gives the first for an open target, and the second, with no subclass, for a sharing
                // violation.
                boolean mayPass =
                        refused instanceof AccessDeniedException || refused.getClass() == FileSystemException.class;
                if (!mayPass || millis > LONGEST_WAIT_MILLIS) {
                    throw refused;
                }
                sleep.accept(millis);
            }
        }
    }
}
