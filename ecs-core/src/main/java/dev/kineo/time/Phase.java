package dev.kineo.time;

/** The Artemis priorities of Kineo's systems. A higher one runs earlier; a game's system may stand between any two. */
public final class Phase {
    /** Starts the actions that were added as components. */
    public static final int PERFORM = 50_000;

    /** Moves the clock through the step, handing each appointment to its system. */
    public static final int AGENDA = 40_000;

    /** Sequences, repeats and spawns drop the components of targets that have come to rest. */
    public static final int GROUPS = 30_000;

    /** Samples the running leaves. */
    public static final int INTERVALS = 20_000;

    /** A game's own systems, which see this frame's values. This is Artemis's default priority. */
    public static final int GAME = 0;

    /** Consumes the input and the changes of state that a game's systems queued. */
    public static final int MACHINES = -20_000;

    /** Moves the camera. */
    public static final int FOLLOW = -30_000;

    /** Draws. */
    public static final int RENDER = -40_000;

    private Phase() {}
}
