package dev.kineo.editor.session;

import dev.kineo.editor.preview.Playback;
import dev.kineo.editor.preview.Preview;
import dev.kineo.internal.history.PlayerInput;
import dev.kineo.internal.history.Transport;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Starts, steps, rewinds and stops the game of a session. Playing never changes the document. */
public final class Player {
    private static final double LONGEST_STEP = 0.25;

    private final Session session;

    private @Nullable Playback playback;
    private double speed = 1;

    Player(Session session) {
        this.session = session;
    }

    public Optional<Playback> playback() {
        return Optional.ofNullable(playback);
    }

    public boolean isPlaying() {
        return playback != null;
    }

    public boolean isPaused() {
        return playback != null && playback.transport().isPaused();
    }

    /** Whether the game shows an earlier moment. */
    public boolean isPast() {
        return playback != null && playback.transport().isPast();
    }

    public boolean isReplaying() {
        return isPast() && !isPaused();
    }

    /** 1 is the game's own. */
    public void speed(double factor) {
        speed = factor;
    }

    /** Plays the text as it is now, saved or not. */
    public void start() {
        stop();
        Preview preview = new Preview(
                session.workspace().engine().play(session.document().parsed(), session.scene()), session.document());
        playback = new Playback(preview, warning -> session.notice(StringUtils.capitalize(warning) + "."));
        // The game repeats its warnings on the way to an earlier moment.
        preview.kineo().onWarning(warning -> {
            if (!isPast()) {
                session.notice(warning);
            }
        });
        changed();
    }

    public void stop() {
        if (playback != null) {
            playback.close();
            playback = null;
            changed();
        }
    }

    /** A text of the game has changed. */
    void edited() {
        stop();
    }

    /** Pauses, or plays on from the moment that is shown. */
    public void pause(boolean pause) {
        control(pause ? Transport::pause : Transport::play);
    }

    /** Pauses, and goes on by one frame. */
    public void step() {
        if (playback == null) {
            start();
        }
        control(Transport::step);
    }

    /** Pauses, and goes back by one frame. */
    public void stepBack() {
        control(Transport::stepBack);
    }

    /** Pauses, and goes to so many seconds of play. The next {@link #tick}s bring it there. */
    public void seek(double time) {
        control(transport -> transport.seek(time));
    }

    /** Lets the recorded input play from the moment that is shown. */
    public void replay() {
        control(Transport::replay);
    }

    /** Lets real seconds pass. A paused game only goes on towards the moment that is sought. */
    public void tick(double seconds) {
        if (!isPaused()) {
            control(transport -> transport.advance(Math.min(seconds, LONGEST_STEP) * speed));
        } else if (playback != null && playback.transport().isSeeking()) {
            control(Transport::catchUp);
        }
    }

    /** Hands the game a key or the pointer. */
    public void feed(PlayerInput event) {
        control(transport -> transport.feed(event));
    }

    /** A game that quits or fails is paused, so that the author can go back to see how that came about. */
    private void control(Consumer<Transport> command) {
        Playback playing = playback;
        if (playing == null) {
            return;
        }
        boolean wasPaused = isPaused();
        boolean wasPast = isPast();
        try {
            command.accept(playing.transport());
            if (playing.preview().kineo().hasQuit() && !isPaused()) {
                playing.transport().pause();
                session.notice("The game has quit. Go back in the timeline, or stop.");
            }
            playing.mix();
        } catch (RuntimeException fault) {
            playing.transport().pause();
            session.notice("The game is paused at a fault: " + fault.getMessage());
        }
        if (wasPaused != isPaused() || wasPast != isPast()) {
            session.tell(Topic.PLAY);
        }
        session.tell(Topic.PICTURE);
    }

    private void changed() {
        session.tell(Topic.PLAY);
        session.tell(Topic.PICTURE);
    }
}
