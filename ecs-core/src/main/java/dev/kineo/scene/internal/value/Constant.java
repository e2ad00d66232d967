package dev.kineo.scene.internal.value;

import com.artemis.World;
import dev.kineo.scene.Value;

/** A value that is known in advance. */
public record Constant(double number) implements Value {
    @Override
    public double get(World world, int owner) {
        return number;
    }
}
