package dev.kineo.editor.session;

import dev.kineo.InputScript;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.preview.Playback;
import dev.kineo.internal.history.PlayerInput;
import dev.kineo.internal.tools.LiveValues;
import dev.kineo.solve.Walkthrough;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Starts, steps, rewinds and stops the game in a session. Playing never changes a document, but follows the edits of
 * all of them, and goes along to the tab in front.
 */
public final class Player {
    private static final double LONGEST_STEP = 0.25;

    private final Session session;
    private @Nullable Playback playback;
    private double speed = 1;

    Player(Session session) {
        this.session = session;
        session.on(Topic.FILES, () -> playback().ifPresent(Playback::lookAtDisk));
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

    /** Plays the session's own scene, from the texts as they are now, saved or not. */
    public void start() {
        start(session.scene(), newSeed());
    }

    /** Plays the game from its first scene. */
    public void startGame() {
        start(session.workspace().firstScene(), newSeed());
    }

    /** Has a test script play the game. It is paused at a check that fails. */
    public void start(InputScript script) {
        start(session.workspace().firstScene(), script.seed().orElse(0));
        control(playing -> playing.replay(script));
    }

    /** Shows a way that the solver has found, move by move. Then the author plays on. */
    public void start(Walkthrough walkthrough) {
        start(
                session.workspace().firstScene(),
                InputScript.parse(walkthrough.script()).seed().orElse(0));
        control(playing -> playing.replay(walkthrough));
    }

    public void stop() {
        handOver().ifPresent(Playback::close);
    }

    /** Pauses, or plays on from the moment that is shown. */
    public void pause(boolean pause) {
        control(pause ? playing -> playing.transport().pause() : Playback::playOn);
    }

    /** Pauses, and goes on by one frame. */
    public void step() {
        if (playback == null) {
            start();
        }
        control(playing -> playing.transport().step());
    }

    /** Pauses, and goes back by one frame. */
    public void stepBack() {
        control(playing -> playing.transport().stepBack());
    }

    /** Pauses, and goes to so many seconds of play. The next {@link #tick}s bring it there. */
    public void seek(double time) {
        control(playing -> playing.transport().seek(time));
    }

    /** Lets the recorded input play from the moment that is shown. */
    public void replay() {
        control(playing -> playing.transport().replay());
    }

    /** Lets real seconds pass. A paused game only follows the edits, and goes on towards the moment that is sought. */
    public void tick(double seconds) {
        if (playback != null && playback.isOutdated()) {
            control(playing -> playing.reload(session.workspace().engine().drafts()));
        } else if (!isPaused()) {
            control(playing -> playing.advance(Math.min(seconds, LONGEST_STEP) * speed));
        } else if (playback != null && playback.transport().isSeeking()) {
            control(playing -> playing.transport().catchUp());
        }
    }

    /** Hands the game a key or the pointer, unless a script is playing it. */
    public void feed(PlayerInput event) {
        if (playback != null && !playback.isScripted()) {
            control(playing -> playing.transport().feed(event));
        }
    }

    /** Changes a state or a variable of the playing game. */
    public void set(LiveValues.Entry entry, String value) {
        control(playing -> playing.set(entry, value));
    }

    /** A document has changed. The game follows at the next {@link #tick}, so that no edit waits for it. */
    void edited() {
        playback().ifPresent(Playback::edited);
    }

    /** Lets go of the game, which another session's player may {@link #takeOver}. */
    Optional<Playback> handOver() {
        Optional<Playback> playing = playback();
        if (playback != null) {
            playback = null;
            changed();
        }
        return playing;
    }

    void takeOver(Playback playing) {
        playing.turnTo(session.document());
        playback = playing;
        changed();
    }

    private void start(Path room, long seed) {
        stop();
        Workspace workspace = session.workspace();
        takeOver(new Playback(
                workspace.engine(),
                session.document(),
                workspace.firstScene(),
                room,
                seed,
                notice -> workspace.current().notice(notice)));
    }

    /** Small, since a test script shows it. */
    private static long newSeed() {
        return ThreadLocalRandom.current().nextInt(1_000_000);
    }

    /** A game that quits or fails is paused, so that the author can go back to see how that came about. */
    private void control(Consumer<Playback> command) {
        Playback playing = playback;
        if (playing == null) {
            return;
        }
        boolean wasPaused = isPaused();
        boolean wasPast = isPast();
        try {
            command.accept(playing);
            if (playing.game().hasQuit() && !isPaused()) {
                playing.transport().pause();
                session.notice("The game has quit. Go back in the timeline, or stop.");
            }
            playing.mix();
        } catch (Refusal refusal) {
            session.notice(refusal.getMessage());
        } catch (RuntimeException | AssertionError | StackOverflowError | LinkageError fault) {
            playing.transport().pause();
            session.notice("The game is paused at a fault: "
                    + Objects.requireNonNullElse(fault.getMessage(), fault.toString()));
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
