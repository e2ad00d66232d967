package dev.kineo.load.internal;

import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Constant;

/**
 * A {@code var}, or a parameter that stays live.
 *
 * @param name for a parameter, with its dollar sign
 * @param value what it starts as
 * @param shared whether it is the game's
 * @param persistent whether it is kept between launches
 */
public record VariableDefinition(String name, Value value, boolean shared, boolean persistent) {
    /** Whether it is declared as just this number. */
    public boolean startsAs(double number) {
        return value instanceof Constant known && known.number() == number;
    }
}
