package dev.kineo.action.internal;

import dev.kineo.scene.Property;
import dev.kineo.scene.Value;

/** Turns for good, at so many degrees a second. */
public final class Spin extends BuiltInLeaf {
    public Spin(Value degreesPerSecond) {
        super("rotate", ENDLESS, Channels.of(Property.ROTATION), degreesPerSecond);
    }

    @Override
    public double valueAt(int channel, double seconds, double[] numbers, int at) {
        return numbers[at] + numbers[at + 1] * seconds;
    }
}
