package dev.kineo.action.internal;

import dev.kineo.action.Leaf;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import java.util.List;

/** Turns for good, at so many degrees a second. */
public final class Spin extends Leaf {
    public Spin(Value degreesPerSecond) {
        super("rotate", ENDLESS, List.of(Property.ROTATION), List.of(degreesPerSecond));
    }

    @Override
    protected double valueAt(int property, double seconds, double[] numbers) {
        return numbers[0] + numbers[1] * seconds;
    }
}
