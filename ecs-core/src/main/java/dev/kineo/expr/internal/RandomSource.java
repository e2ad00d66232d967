package dev.kineo.expr.internal;

import com.artemis.World;
import dev.kineo.expr.Dice;
import dev.kineo.time.internal.EnginePart;
import dev.kineo.time.internal.Parts;

/** Holds the world's {@link Dice}. */
public final class RandomSource implements EnginePart {
    private final Dice dice = new Dice();
    private long firstSeed;

    /** Seeds a game that has not begun. */
    public void begin(long seed) {
        firstSeed = seed;
        dice.seed(seed);
    }

    /** The seed that the game began with, which a recording needs. */
    public long firstSeed() {
        return firstSeed;
    }

    public static Dice of(World world) {
        return Parts.get(world, RandomSource.class).dice;
    }
}
