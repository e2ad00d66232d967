package dev.kineo;

import dev.kineo.game.internal.checkpoint.GameState;
import dev.kineo.time.internal.Micros;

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

    @Override
    public String toString() {
        return "a checkpoint at " + time() + " s";
    }
}
