package dev.kineo.audio;

import com.artemis.World;
import dev.kineo.audio.internal.Mixer;
import dev.kineo.internal.tools.Display;
import dev.kineo.render.internal.Platforms;

/**
 * Makes a game's sounds heard, on the system's default device. A window has one; make your own only for a game that you
 * draw with a {@code Renderer}, or not at all. Use it on the game's thread, and give a game only one at a time.
 *
 * <p>It has an OpenAL context of its own, and leaves yours current. With no device the game runs silently.
 */
public final class SoundPlayer implements AutoCloseable {
    private final Mixer mixer;
    private Display display;
    private boolean closed;

    /** Make it before the first step, and what the first scene plays as it starts is heard too. */
    public SoundPlayer(World world) {
        Platforms.prepare();
        display = new Display(world);
        mixer = new Mixer(world);
    }

    /** Call it once a frame, after the step: it starts and ends sounds, and follows their levels. */
    public void update() {
        requireOpen();
        mixer.update();
    }

    /** Plays another game from now on. The one that is left falls silent; its loops start again if it comes back. */
    public void switchTo(World world) {
        requireOpen();
        display = new Display(world);
        mixer.serve(world);
    }

    /** Falls silent, and frees the device. Closing it again does nothing. */
    @Override
    public void close() {
        if (!closed) {
            closed = true;
            mixer.close();
        }
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("this SoundPlayer is closed; make another");
        }
        display.checkThread();
    }
}
