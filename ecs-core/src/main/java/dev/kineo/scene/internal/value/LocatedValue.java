package dev.kineo.scene.internal.value;

import com.artemis.World;
import dev.kineo.scene.Value;
import java.util.function.Supplier;

/**
 * An argument of a leaf that knows where the leaf is written, for a fault that only play can show.
 *
 * @param value the argument
 * @param place gives the file, line and column
 */
public record LocatedValue(Value value, Supplier<String> place) implements Value {
    /** How a message about a leaf with these arguments begins: with its place, if one of them knows it. */
    public static String heading(Value[] arguments) {
        for (Value argument : arguments) {
            if (argument instanceof LocatedValue placed) {
                return placed.place.get() + ": error: ";
            }
        }
        return "";
    }

    @Override
    public double get(World world, int owner) {
        return value.get(world, owner);
    }
}
