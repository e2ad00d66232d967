package dev.kineo.game.internal;

import java.io.IOException;
import org.apache.commons.io.function.IORunnable;
import org.apache.commons.io.function.IOSupplier;

/** Stands between a game and the disk that holds its saves, so that a replay can read what was there and write nothing. */
public interface DiskAccess {
    /** Reads and writes the disk as it is. */
    DiskAccess DIRECT = new DiskAccess() {
        @Override
        public <T> T read(String question, IOSupplier<T> reading) throws IOException {
            return reading.get();
        }

        @Override
        public void write(IORunnable writing) throws IOException {
            writing.run();
        }
    };

    /** Reads something, which must not be changed afterwards. Two reads of the same thing must pass equal questions. */
    <T> T read(String question, IOSupplier<T> reading) throws IOException;

    void write(IORunnable writing) throws IOException;
}
