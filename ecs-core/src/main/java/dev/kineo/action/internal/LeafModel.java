package dev.kineo.action.internal;

import com.artemis.World;
import dev.kineo.scene.Value;

/**
 * What the engine asks of a leaf. A <em>channel</em> is one of its properties. Its numbers lie in a shared array from an
 * index on: the start value of each channel, and then its arguments.
 */
public interface LeafModel {
    String name();

    Channels channels();

    Value[] arguments();

    /** See {@link Form}. */
    default int form() {
        return Form.OTHER;
    }

    /** Whether it is a game's own, which gets its numbers in an array of their own and cannot be rebased. */
    default boolean isCustom() {
        return false;
    }

    /** If it follows a spline forwards, the code that {@link Splines} needs; else 0. */
    default int splineCode() {
        return 0;
    }

    /** Whether {@link #hook} does anything. */
    default boolean hasHook() {
        return false;
    }

    void prepare(double[] numbers);

    double seconds(double[] numbers);

    double valueAt(int channel, double eased, double[] numbers, int at);

    boolean aims(int channel);

    boolean reverts();

    /** Gives a channel another start value, and moves its whole course along with that. */
    default void rebase(int channel, double from, double[] numbers, int at) {
        numbers[at + channel] = from;
    }

    /** Shows what is not a property. It may run a game's code. */
    default void hook(World world, int entity, double eased, double[] numbers, int at) {}
}
