package dev.kineo.editor.preview;

import dev.kineo.audio.internal.Mixer;
import dev.kineo.internal.history.Transport;
import java.util.function.Consumer;

/** The scene being played, with its history and its sound. */
public final class Playback implements AutoCloseable {
    private final Preview preview;
    private final Transport transport;
    private final Mixer mixer;

    /** @param warnings is told what keeps the game from going back */
    public Playback(Preview preview, Consumer<String> warnings) {
        this.preview = preview;
        transport = new Transport(preview.kineo(), warnings::accept);
        mixer = new Mixer(preview.kineo().world());
    }

    public Preview preview() {
        return preview;
    }

    public Transport transport() {
        return transport;
    }

    /** Lets the sound follow the game. A paused one is silent. */
    public void mix() {
        mixer.mute(transport.isPaused());
        mixer.update();
    }

    @Override
    public void close() {
        transport.close();
        mixer.close();
    }
}
