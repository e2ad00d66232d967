package dev.kineo.window;

import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.internal.history.ScriptWriter;
import dev.kineo.internal.util.WholeFiles;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** Records and replays the input of the game that a window opens with. */
final class InputRecorder {
    private final Kineo kineo;
    private final @Nullable Path file;
    private final boolean repeatable;
    private @Nullable Recording recording;
    private boolean replaying;

    InputRecorder(Kineo kineo, @Nullable Path file, @Nullable InputScript script) {
        this.kineo = kineo;
        this.file = file;
        repeatable = file != null || script != null;
        if (file != null) {
            try {
                recording = new Recording(kineo, file);
            } catch (IOException refused) {
                throw unwritable(refused);
            }
        }
        if (script != null) {
            kineo.replay(script);
            replaying = true;
        }
    }

    /** Whether the game must not depend on what is on the user's disk, so that it plays the same elsewhere. */
    boolean isRepeatable() {
        return repeatable;
    }

    /** Whether the player's input must be kept from the game, which a script is playing. */
    boolean isReplaying() {
        return replaying && kineo.isReplaying();
    }

    /** Writes what has been recorded, so that it outlives a crash. It counts as this frame's. */
    void flush(int frame) {
        if (recording != null) {
            attempt(open -> open.flush(frame));
        }
    }

    /** Cuts the recording back to the end of a frame, from which the game goes on. */
    void cutAfter(int frame) {
        attempt(open -> open.cutAfter(frame));
    }

    /** Ends the recording and the replay. Closing it again does nothing.
     *
     * @param live false if the game shows an earlier moment, so that the input since the last frame is only a replay */
    void close(boolean live) {
        replaying = false;
        try {
            attempt(open -> open.close(live));
        } finally {
            recording = null;
        }
    }

    private void attempt(IOConsumer<Recording> work) {
        try {
            if (recording != null) {
                work.accept(recording);
            }
        } catch (IOException refused) {
            throw unwritable(refused);
        }
    }

    private UncheckedIOException unwritable(IOException cause) {
        return new UncheckedIOException(
                "cannot record to %s (%s); check that its folder is there, and that the disk has room"
                        .formatted(file, WholeFiles.reason(cause)),
                cause);
    }

    /** A script that is being written, and can be cut back to a frame. */
    private static final class Recording {
        private final StringWriter unwritten = new StringWriter();
        /** The length of the file at the end of each frame that added to it. */
        private final NavigableMap<Integer, Long> lengths = new TreeMap<>(Map.of(0, 0L));

        private final SeekableByteChannel out;
        private final ScriptWriter writer;

        Recording(Kineo kineo, Path file) throws IOException {
            out = Files.newByteChannel(
                    file, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.WRITE);
            writer = new ScriptWriter(kineo.world(), unwritten);
            flush(0);
        }

        void flush(int frame) throws IOException {
            writer.flush();
            if (!unwritten.getBuffer().isEmpty()) {
                ByteBuffer bytes = StandardCharsets.UTF_8.encode(unwritten.toString());
                unwritten.getBuffer().setLength(0);
                lengths.put(frame, lengths.lastEntry().getValue() + bytes.remaining());
                while (bytes.hasRemaining()) {
                    out.write(bytes);
                }
            }
        }

        void cutAfter(int frame) throws IOException {
            writer.flush();
            unwritten.getBuffer().setLength(0);
            if (lengths.lastKey() > frame) {
                lengths.tailMap(frame, false).clear();
                out.truncate(lengths.lastEntry().getValue());
            }
        }

        void close(boolean live) throws IOException {
            try (out) {
                writer.close();
                if (live) {
                    flush(lengths.lastKey());
                }
            }
        }
    }
}
