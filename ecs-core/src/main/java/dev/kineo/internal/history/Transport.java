package dev.kineo.internal.history;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Kineo;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * The controls of a game that can go back: play, pause, step, seek and replay. Its host gives the game all input and
 * time through this, and in each frame calls {@link #catchUp} and then {@link #advance}. Times are seconds of play, which
 * are those of the game's clock unless the game changes its time scale.
 */
public final class Transport implements AutoCloseable {
    /** One step of a live game, in seconds. */
    public static final double STEP_SECONDS = 1.0 / 60;

    /** A long gap is replayed in pieces of this length, so that the host goes on drawing. */
    private static final long CATCH_UP_NANOS = 50_000_000;

    private static final int NO_TARGET = -1;

    private final Kineo game;
    private final History history;
    private final FrameLog frames;
    private int target = NO_TARGET;
    private boolean paused;
    /** In a replay, the time that it has been given. Recorded frames are played whole, as they fit in. */
    private double replayed;

    public Transport(Kineo game, Listener listener) {
        this.game = game;
        history = new History(game, listener);
        frames = history.frames;
    }

    /** The earliest time that the game can go back to. */
    public double start() {
        return frames.time(history.first());
    }

    /** The time of the last frame that has been played. */
    public double end() {
        return frames.time(frames.last());
    }

    /** The time that the game shows, or is on its way to. */
    public double time() {
        return frames.time(frame());
    }

    /** The frame that the game shows, or is on its way to, counted from 1. */
    private int frame() {
        return target == NO_TARGET ? history.position() : target;
    }

    public Marks marks() {
        return history.marks;
    }

    /** Why the game cannot go back, or an empty string. */
    public String refusal() {
        return history.refusal();
    }

    public boolean isPaused() {
        return paused;
    }

    /** Whether the game shows an earlier moment. It then takes no input. */
    public boolean isPast() {
        return history.isPast() || isSeeking();
    }

    public boolean isReplaying() {
        return isPast() && !paused;
    }

    /** Hands the game the player's input, if it is live. */
    public void feed(PlayerInput event) {
        history.feed(event);
    }

    /** A live game that is paused still takes input. */
    public void pause() {
        paused = true;
    }

    /** Plays on from the moment that is shown, in place of all that came after it. */
    public void play() {
        finishSeeking();
        paused = false;
        history.resume();
    }

    /** Lets the recorded input play from the moment that is shown. The game is live again at its end. */
    public void replay() {
        finishSeeking();
        paused = false;
        replayed = time();
    }

    /** Pauses, and sets out for a time. */
    public void seek(double time) {
        seekFrame(frames.at(time));
    }

    /** Pauses, and sets out for the frame before. */
    public void stepBack() {
        seek(Math.nextDown(time()));
    }

    /** Pauses, and plays one frame: the next recorded one, or else a new one. */
    public void step() {
        finishSeeking();
        paused = true;
        if (history.isPast()) {
            replayUntil(frames.time(Math.min(frames.at(time()) + 1, frames.last())));
        } else {
            stepLive(STEP_SECONDS);
        }
    }

    /** Whether the game has yet to reach the time that is sought. */
    public boolean isSeeking() {
        return target != NO_TARGET;
    }

    /** Goes on towards the time that is sought, for a short while. */
    public void catchUp() {
        if (isSeeking()) {
            long began = System.nanoTime();
            approach(() -> System.nanoTime() - began < CATCH_UP_NANOS);
        }
    }

    /** Lets so many seconds pass, unless the game is paused. */
    public void advance(double seconds) {
        if (isReplaying()) {
            replayed += seconds;
            replayUntil(replayed);
        } else if (!paused) {
            stepLive(seconds);
        } else if (history.hasInputWaiting()) {
            history.step(0);
        }
    }

    /** Tells it that the game has been carried over to edited files. Returns the frame after which that was. */
    @CanIgnoreReturnValue
    public int reloaded() {
        history.reloaded();
        return history.position();
    }

    /** The frames that have led to the moment that is shown. */
    public List<PlayedFrame> played() {
        return IntStream.rangeClosed(1, frame())
                .mapToObj(frame -> new PlayedFrame(List.copyOf(frames.events(frame)), frames.seconds(frame)))
                .toList();
    }

    /** Lets go of the game, which stays as it is. */
    @Override
    public void close() {
        history.close();
    }

    private void seekFrame(int frame) {
        paused = true;
        int wanted = Math.max(frame, history.first());
        target = wanted == history.position() ? NO_TARGET : wanted;
    }

    private void finishSeeking() {
        if (isSeeking()) {
            approach(() -> true);
        }
    }

    private void approach(BooleanSupplier mayContinue) {
        int sought = target;
        // A game that throws on the way stops there.
        target = NO_TARGET;
        if (history.approach(sought, mayContinue)) {
            resumeAtTheEnd();
        } else {
            target = sought;
        }
    }

    private void replayUntil(double time) {
        for (int last = frames.at(time); history.position() < last; ) {
            history.replayFrame();
        }
        resumeAtTheEnd();
    }

    private void resumeAtTheEnd() {
        if (history.position() == frames.last()) {
            history.resume();
        }
    }

    private void stepLive(double seconds) {
        if (!game.hasQuit()) {
            history.step(seconds);
        }
    }

    /** A frame's input, and then the seconds of its step. */
    public record PlayedFrame(List<PlayerInput> inputs, double seconds) {}

    /** What the host is told. */
    @FunctionalInterface
    public interface Listener {
        /** Something keeps the game from going back as it should. Each kind of fault is told once. */
        void warn(String message);

        /** A new frame has had all its input, and is about to be stepped. */
        default void recorded(int frame) {}

        /** The game is live again after this frame, and any later ones are forgotten. */
        default void resumed(int frame) {}
    }
}
