package dev.kineo.action;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One started action. Once that has ended the handle is inert: it never reaches whatever reuses the entity's id. Two
 * handles of one run are equal, though they need not be the same object.
 */
public sealed interface ActionHandle permits Handle {
    /** What was run. */
    Action action();

    /** The seconds of its own time that have passed: pauses do not count, and its speed does. */
    double elapsed();

    /**
     * From 0 to 1: the share of its time that has passed. A {@code chase} counts as if its quarry stood still. It is 0
     * for an endless action, and while one has a wait, a choice or a leaf that goes by a speed still ahead of it.
     */
    double progress();

    /** Whether it has ended, in whatever way. */
    boolean isDone();

    /** How it ended; empty while it runs. */
    Optional<Outcome> outcome();

    /** Whether it was paused through this handle or a selection. */
    boolean isPaused();

    /** Holds it where it is. */
    void pause();

    /** Ends the pause that {@link #pause} began. One of a selection or of its entity holds on. */
    void resume();

    /** How many times as fast as the scene it runs. */
    double speed();

    /** Runs it so many times as fast as the scene from now on; the factor may be 0. Returns this handle. */
    @CanIgnoreReturnValue
    ActionHandle speed(double factor);

    /** Its tag, or an empty string. */
    String tag();

    /** Gives it a tag by which it can be selected. Returns this handle. */
    @CanIgnoreReturnValue
    ActionHandle tag(String tag);

    /** Ends it where it is. */
    void stop();

    /**
     * Jumps to its end, firing each instant that is left, once and in order. An endless repeat ends with its present
     * round. From one of its own callbacks, this happens as soon as that returns.
     */
    void finish();

    /** Calls back when it ends, at that very time; at once if it has ended already. Returns this handle. */
    @CanIgnoreReturnValue
    ActionHandle onEnd(Consumer<Outcome> callback);

    /** Its state as plain data, for {@link ActionManager#restore}. Refused once it has ended, and in its own callbacks. */
    RunSnapshot snapshot();
}
