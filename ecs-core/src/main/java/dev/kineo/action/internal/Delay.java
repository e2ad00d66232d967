package dev.kineo.action.internal;

import dev.kineo.action.Leaf;

/** A leaf that only takes time. */
public final class Delay extends Leaf {
    public Delay(double seconds) {
        super("delay", seconds);
    }

    @Override
    protected double valueAt(int property, double progress, double[] numbers) {
        throw new IndexOutOfBoundsException("a delay has no property " + property);
    }
}
