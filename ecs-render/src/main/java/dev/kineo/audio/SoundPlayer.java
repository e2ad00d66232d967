package dev.kineo.audio;

import com.artemis.World;
import dev.kineo.audio.internal.Mixer;
import dev.kineo.render.internal.Platforms;
import dev.kineo.time.internal.Agenda;

/**
 * Makes a game's sounds heard, on the system's default device. A window has one; make your own only for a game that you
 * draw with a {@code Renderer}, or not at all. Use it on the game's thread, and give a game only one at a time.
 *
 * <p>It has an OpenAL context of its own, and leaves yours current. With no device the game runs silently.
 */
public final class SoundPlayer implements AutoCloseable {
    private final Mixer mixer;
    private Agenda agenda;
    private boolean closed;

    /** Make it before the first step, and what the first scene plays as it starts is heard too. */
    public SoundPlayer(World world) {
        Platforms.prepare();
        agenda = agendaOf(world);
        mixer = new Mixer(world);
    }

    /** Call it once a frame, after the step: it starts and ends sounds, follows their volumes, and reads long ones on. */
    public void update() {
        requireOpen();
        mixer.update();
    }

    /** Plays another game from now on. The one that is left falls silent; its loops start again if it comes back. */
    public void switchTo(World world) {
        requireOpen();
        agenda = agendaOf(world);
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

    private static Agenda agendaOf(World world) {
        Agenda agenda = world.getSystem(Agenda.class);
        if (agenda == null) {
            throw new IllegalArgumentException("this world is not a game's; pass kineo.world()");
        }
        return agenda;
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("this SoundPlayer is closed; make another");
        }
        agenda.checkThread();
    }
}
