package dev.kineo.editor.session;

import dev.kineo.editor.preview.Engine;
import dev.kineo.editor.preview.Playback;
import dev.kineo.editor.preview.Preview;
import dev.kineo.input.Input;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Starts, steps and stops the game of a session. Playing never changes the document. */
public final class Player {
    private final Session session;
    private final Engine engine;
    private @Nullable Playback playback;
    private double speed = 1;

    Player(Session session, Engine engine) {
        this.session = session;
        this.engine = engine;
    }

    public Optional<Playback> playback() {
        return Optional.ofNullable(playback);
    }

    public boolean isPlaying() {
        return playback != null;
    }

    public boolean isPaused() {
        return playback != null && playback.isPaused();
    }

    /** 1 is the game's own. */
    public void speed(double factor) {
        speed = factor;
    }

    /** Plays the text as it is now, saved or not. */
    public void start() {
        stop();
        Preview preview = new Preview(engine.play(session.document().parsed(), session.scene()), session.document());
        preview.kineo().onWarning(session::notice);
        playback = new Playback(preview);
        changed();
    }

    public void stop() {
        if (playback != null) {
            playback.close();
            playback = null;
            changed();
        }
    }

    public void pause(boolean pause) {
        playback().ifPresent(playing -> playing.pause(pause));
        changed();
    }

    /** Pauses, and goes on by one frame. */
    public void step() {
        if (playback == null) {
            start();
        }
        pause(true);
        run(playing -> playing.advance(Playback.FRAME, 1));
    }

    /** Lets real seconds pass, unless the game is paused. */
    public void tick(double seconds) {
        if (!isPaused()) {
            run(playing -> playing.advance(seconds, speed));
        }
    }

    /** Hands the game a key or the pointer. */
    public void input(Consumer<Input> event) {
        run(playing -> event.accept(playing.preview().kineo().input()));
    }

    private void run(Consumer<Playback> work) {
        Playback playing = playback;
        if (playing == null) {
            return;
        }
        try {
            work.accept(playing);
            session.tell(Topic.PICTURE);
            if (playing.preview().kineo().hasQuit()) {
                stop();
                session.notice("The game has quit.");
            }
        } catch (RuntimeException fault) {
            stop();
            session.notice("The game has stopped: " + fault.getMessage());
        }
    }

    private void changed() {
        session.tell(Topic.PLAY);
        session.tell(Topic.PICTURE);
    }
}
