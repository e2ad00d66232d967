package dev.kineo.load.internal.definition;

import com.artemis.World;
import dev.kineo.expr.internal.Datum;
import org.jspecify.annotations.Nullable;

/**
 * A {@code var}, or a parameter that stays live.
 *
 * @param name for a parameter, with its dollar sign
 * @param fixed what it starts as; if that is worked out, a blank of its type
 * @param computed works out what it starts as; null if that is known in advance
 * @param shared whether it is the game's
 * @param persistent whether it is kept between launches
 */
public record VariableDefinition(
        String name, Datum fixed, @Nullable Source computed, boolean shared, boolean persistent) {
    /** Whether it is declared as just this value. */
    public boolean startsAs(Datum value) {
        return computed == null && fixed.equals(value);
    }

    /** What it starts as, as an entity or the scene sees it. */
    public Datum first(World world, int owner) {
        return computed == null ? fixed : computed.get(world, owner);
    }

    /** Works out a first value. */
    public interface Source {
        Datum get(World world, int owner);
    }
}
