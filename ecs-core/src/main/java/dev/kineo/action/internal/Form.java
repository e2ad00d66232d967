package dev.kineo.action.internal;

/**
 * The shapes of a leaf's numbers, each with its own loop in the sampler. From {@link #MOVE} to {@link #TINT} a leaf goes
 * in a straight line, and its numbers are the start values and then the targets.
 */
public final class Form {
    /** It writes nothing. */
    public static final int NONE = 0;

    public static final int MOVE = 1;
    public static final int MOVE_X = 2;
    public static final int MOVE_Y = 3;
    public static final int TURN = 4;
    public static final int SCALE = 5;
    public static final int SKEW = 6;
    public static final int SIZE = 7;
    public static final int FADE = 8;
    public static final int TINT = 9;

    /** Any course of x and y. */
    public static final int PATH = 10;

    public static final int FRAMES = 11;

    /** Any one property that does not stack, in a straight line between two of its numbers. */
    public static final int NUMBER = 12;

    /** Any properties, and perhaps a hook. */
    public static final int OTHER = 13;

    /** The camera, which depends on other entities and so is applied also when no time has passed. */
    public static final int FOLLOW = 14;

    public static final int COUNT = 15;

    private Form() {}

    public static boolean isStraight(int form) {
        return form >= MOVE && form <= TINT;
    }
}
