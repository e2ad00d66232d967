package dev.kineo;

import dev.kineo.game.internal.checkpoint.GameState;
import dev.kineo.internal.util.Micros;

/**
 * All of a game at one moment, from {@link Kineo#checkpoint}. It never changes, and {@link Kineo#restore} takes it any
 * number of times, in any order with others, in the game that made it.
 */
public final class Checkpoint {
    final GameState state;

    Checkpoint(GameState state) {
        this.state = state;
    }

    /** The clock's reading when it was taken, in seconds. */
    public double time() {
        return Micros.toSeconds(state.time());
    }

    /**
     * A hash of the game's values, and never of ids. Games that were built and played alike have equal hashes at the same
     * time, whatever their steps, process or machine; with systems of their own, that needs a fixed step. A callback counts
     * by its lasting name, or not at all.
     *
     * <p>The first call costs about as much as a save, and must be on the game's thread. It changes nothing in the game.
     *
     * @throws IllegalStateException if the first call is inside a step, a callback or a listener
     */
    public long hash() {
        return state.hash();
    }

    @Override
    public String toString() {
        return "a checkpoint at " + time() + " s";
    }
}
