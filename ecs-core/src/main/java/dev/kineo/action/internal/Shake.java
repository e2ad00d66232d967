package dev.kineo.action.internal;

import dev.kineo.action.Leaf;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import dev.kineo.time.internal.Require;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An offset that swings from side to side by repeatable amounts, and dies away. */
public final class Shake extends Leaf {
    /** Swings a second. */
    public static final double DEFAULT_FREQUENCY = 24;

    private final int axes;

    /** An axis that is null is left alone. The frequency is swings a second. */
    public Shake(double seconds, @Nullable Value x, @Nullable Value y, Value frequency, Value seed) {
        super(
                "shake",
                Require.notNegative("duration of shake", seconds),
                Stream.of(x == null ? null : Property.X, y == null ? null : Property.Y)
                        .filter(Objects::nonNull)
                        .toList(),
                Stream.of(x, y, frequency, seed).filter(Objects::nonNull).toList());
        axes = (x == null ? 0 : 1) + (y == null ? 0 : 1);
    }

    @Override
    protected double valueAt(int property, double progress, double[] numbers) {
        if (progress <= 0 || progress >= 1) {
            return numbers[property];
        }
        double swings = progress * duration() * Math.abs(numbers[2 * axes]);
        long swing = (long) swings;
        double seed = numbers[2 * axes + 1] * 2 + property;
        double smooth = (1 - Math.cos(Math.PI * (swings - (double) swing))) / 2;
        double offset = Shift.between(extreme(swing, seed), extreme(swing + 1, seed), smooth);
        return numbers[property] + numbers[axes + property] * (1 - progress) * offset;
    }

    @Override
    protected boolean reverts() {
        return true;
    }

    /** Where a swing turns, from -1 to 1. Squares times the golden ratio scatter well, and need no generator's state. */
    private static double extreme(long swing, double seed) {
        double place = ((double) swing + seed * 31) % 65_521;
        double scattered = place * place * 0.6180339887498949;
        return swing == 0 ? 0 : 2 * (scattered - Math.floor(scattered)) - 1;
    }
}
