package dev.kineo.bench;

import java.util.SplittableRandom;

/** An action engine with some targets, used as its manual advises. */
interface Contestant {
    double STEP = 1 / 60.0;

    /** The seconds of a move or delay that outlasts any benchmark. */
    double VERY_LONG = 1e7;

    /** The pixels a second of that move. */
    double SPEED = 3;

    /** How many different sets of seeded durations the targets share. */
    int VARIANTS = 1024;

    /** Gives a target one very long move. */
    void steady(int target);

    /** Gives a target one very long delay. */
    void waiting(int target);

    /** Gives a target an endless loop of an eased move, a turn beside a fade, and a delay. */
    void mixed(int target, int variant);

    /** The same, with no description that targets share. A peer never has one. */
    default void own(int target, int variant) {
        mixed(target, variant);
    }

    /** Gives a target an endless loop of a scale that overshoots beside a tint, a spring back, and a delay. */
    void pop(int target, int variant);

    /** Gives a target an endless loop of one kind of leaf. */
    void loop(int target, int variant, Motion motion, Bend bend);

    /** Gives a target a short move, whose callback starts another. */
    void churn(int target);

    /** Gives a target one of many kinds of action, under one of many easings, as a real game has. */
    void assorted(int target);

    /** Deletes a target, and makes a new one in its place. */
    void replace(int target);

    void step(double seconds);

    /** A number that a motion changes. */
    double value(int target, Motion motion);

    default double x(int target) {
        return value(target, Motion.MOVE_BY);
    }

    default double rotation(int target) {
        return value(target, Motion.ROTATE_BY);
    }

    long callbacks();

    /** The seconds that a variant takes for something that takes between two times; the same for every contestant. */
    static double seconds(int variant, double least, double most) {
        return new SplittableRandom(variant * 31L + (long) (least * 1000)).nextDouble(least, most);
    }
}
