package dev.kineo.internal.util;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.jspecify.annotations.Nullable;

/** A file as it was at one time, so that what was made from it can tell when it is stale. A missing one has no time. */
public record FileVersion(Path file, @Nullable FileTime modified, long bytes) {
    public static FileVersion of(Path file) {
        Path absolute = file.toAbsolutePath().normalize();
        try {
            return new FileVersion(absolute, Files.getLastModifiedTime(file), Files.size(file));
        } catch (IOException missing) {
            return new FileVersion(absolute, null, 0);
        }
    }

    /** Whether the file is still as it was. */
    public boolean isCurrent() {
        return equals(of(file));
    }
}
