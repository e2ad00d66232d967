package dev.kineo.scene.internal.value;

import com.artemis.World;
import dev.kineo.scene.Value;
import java.util.function.DoubleUnaryOperator;

/** A value that is known in advance. */
public record Constant(double number) implements Value {
    /** A function of a value, which is worked out at once if that value is a constant. */
    public static Value map(Value value, DoubleUnaryOperator function) {
        return value instanceof Constant known
                ? new Constant(function.applyAsDouble(known.number()))
                : (world, owner) -> function.applyAsDouble(value.get(world, owner));
    }

    @Override
    public double get(World world, int owner) {
        return number;
    }
}
