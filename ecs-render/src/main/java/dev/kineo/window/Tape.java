package dev.kineo.window;

import dev.kineo.InputScript;
import dev.kineo.Kineo;
import dev.kineo.game.internal.ScriptWriter;
import dev.kineo.game.internal.WholeFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Records and replays the input of the game that a window opens with. */
final class Tape implements AutoCloseable {
    private final Kineo kineo;
    private final @Nullable Path recording;
    private final boolean repeatable;
    private @Nullable ScriptWriter recorder;
    private double replayEnd = -1;

    Tape(Kineo kineo, @Nullable Path recording, @Nullable InputScript script) {
        this.kineo = kineo;
        this.recording = recording;
        repeatable = recording != null || script != null;
        if (recording != null) {
            try {
                recorder = new ScriptWriter(kineo.world(), Files.newBufferedWriter(recording));
            } catch (IOException refused) {
                throw unwritable(refused);
            }
        }
        if (script != null) {
            kineo.replay(script);
            replayEnd = script.duration();
        }
    }

    /** Whether the game must not depend on what is on the user's disk, so that it plays the same elsewhere. */
    boolean isRepeatable() {
        return repeatable;
    }

    /** Whether the player's input must be kept from the game, which a script is playing. */
    boolean isReplaying() {
        return kineo.time() < replayEnd;
    }

    /** Writes what has been recorded, so that it outlives a crash. */
    void flush() {
        try {
            if (recorder != null) {
                recorder.flush();
            }
        } catch (IOException refused) {
            throw unwritable(refused);
        }
    }

    /** Ends the recording and the replay. Closing it again does nothing. */
    @Override
    public void close() {
        replayEnd = -1;
        ScriptWriter ending = recorder;
        recorder = null;
        try {
            if (ending != null) {
                ending.close();
            }
        } catch (IOException refused) {
            throw unwritable(refused);
        }
    }

    private UncheckedIOException unwritable(IOException cause) {
        return new UncheckedIOException(
                "cannot record to %s (%s); check that its folder is there, and that the disk has room"
                        .formatted(recording, WholeFiles.reason(cause)),
                cause);
    }
}
