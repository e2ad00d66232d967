package dev.kineo.solve.internal.model;

/**
 * What a run is known by while it is played.
 *
 * @param thing whose it is
 * @param state the one that it is written in; empty if there is none
 * @param place as a save counts the runs and motions of a state, or {@link #DRAW}
 */
public record RunKey(Thing thing, String state, int place) {
    /** The frames of a state. */
    public static final int DRAW = -1;

    /** One that XML does not write: a glide back, or one that Java has started. */
    public static final int UNWRITTEN = -2;
}
