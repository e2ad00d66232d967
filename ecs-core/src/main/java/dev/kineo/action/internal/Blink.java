package dev.kineo.action.internal;

import dev.kineo.action.Leaf;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import dev.kineo.time.internal.Require;
import java.util.List;

/** Hidden in the first half of each slice and shown in the second; the earlier visibility returns at the end. */
public final class Blink extends Leaf {
    public Blink(double seconds, Value times) {
        super("blink", Require.notNegative("duration of blink", seconds), List.of(Property.VISIBLE), List.of(times));
    }

    @Override
    protected double valueAt(int property, double progress, double[] numbers) {
        if (progress >= 1 || numbers[1] <= 0) {
            return numbers[0];
        }
        return Math.floor(Math.max(0, progress) * numbers[1] * 2 + 1e-9) % 2;
    }

    @Override
    protected boolean reverts() {
        return true;
    }
}
