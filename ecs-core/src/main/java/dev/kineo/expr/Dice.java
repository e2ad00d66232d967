package dev.kineo.expr;

import dev.kineo.internal.util.Require;
import org.apache.commons.rng.core.source64.SplitMix64;

/**
 * The game's one random generator, SplitMix64. The same seed gives the same numbers on every machine, and a save keeps
 * its state.
 */
public final class Dice {
    /** What SplitMix64 adds to its state for each draw. */
    private static final long INCREMENT = 0x9e3779b97f4a7c15L;

    /** A checkpoint copies only {@link #state}, since on the module path the library's fields cannot be read. */
    private transient SplitMix64 generator = new SplitMix64(0L);

    private transient long generatorState;
    private long state;

    /** Seeded with 0. */
    public Dice() {}

    /** Starts the sequence that a seed, or an earlier {@link #state}, stands for. */
    public void seed(long seed) {
        state = seed;
    }

    /** The seed that would give the numbers that come next. */
    public long state() {
        return state;
    }

    /** From 0 up to but not 1. */
    public double next() {
        if (generatorState != state) {
            generator = new SplitMix64(state);
        }
        state += INCREMENT;
        generatorState = state;
        return (double) (generator.nextLong() >>> 11) * 0x1p-53;
    }

    /** A whole number from 0 up to but not the bound. */
    public int below(int bound) {
        return (int) (Require.atLeast("bound", 1, bound) * next());
    }

    /** From one number up to but not another. */
    public double between(double from, double to) {
        return from + (to - from) * next();
    }
}
