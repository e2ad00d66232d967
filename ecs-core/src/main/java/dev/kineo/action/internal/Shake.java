package dev.kineo.action.internal;

import dev.kineo.action.Action;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.PortableMath;
import dev.kineo.scene.internal.value.Recipe;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An offset that swings from side to side by repeatable amounts, and dies away. */
public final class Shake extends BuiltInLeaf implements Recipe.Source {
    /** Swings a second. */
    public static final double DEFAULT_FREQUENCY = 24;

    private static final double PERIOD = 65_521;

    private final int axes;
    private final double seconds;

    /** An axis that is null is left alone. The frequency is swings a second. */
    public Shake(double seconds, @Nullable Value x, @Nullable Value y, Value frequency, Value seed) {
        super(
                "shake",
                duration("shake", seconds),
                Channels.of(Stream.of(x == null ? null : Property.X, y == null ? null : Property.Y)
                        .filter(Objects::nonNull)
                        .toList()),
                Stream.of(x, y, frequency, seed).filter(Objects::nonNull).toArray(Value[]::new));
        this.seconds = duration();
        axes = (x == null ? 0 : 1) + (y == null ? 0 : 1);
    }

    @Override
    public int form() {
        return axes == 2 ? Form.PATH : Form.OTHER;
    }

    @Override
    public double valueAt(int channel, double progress, double[] numbers, int at) {
        if (progress <= 0 || progress >= 1) {
            return numbers[at + channel];
        }
        double swings = progress * seconds * Math.abs(numbers[at + 2 * axes]);
        long swing = (long) swings;
        double seed = numbers[at + 2 * axes + 1] * 2 + channel;
        double smooth = (1 - PortableMath.cosTurns((swings - (double) swing) / 2)) / 2;
        double offset = Shift.between(extreme(swing, seed), extreme(swing + 1, seed), smooth);
        return numbers[at + channel] + numbers[at + axes + channel] * (1 - progress) * offset;
    }

    @Override
    public boolean reverts() {
        return true;
    }

    @Override
    public Recipe<Action> recipe() {
        return new Saved(seconds, reach(Property.X), reach(Property.Y), arguments()[axes], arguments()[axes + 1]);
    }

    private @Nullable Value reach(Property axis) {
        int channel = channels().indexOf(axis);
        return channel < 0 ? null : arguments()[channel];
    }

    /** Where a swing turns, from -1 to 1. Squares times the golden ratio scatter well, and need no generator's state. */
    private static double extreme(long swing, double seed) {
        double count = (double) swing + seed * 31;
        double place = Math.abs(count) < PERIOD ? count : count % PERIOD;
        double scattered = place * place * 0.6180339887498949;
        return swing == 0 ? 0 : 2 * (scattered - Math.floor(scattered)) - 1;
    }

    record Saved(
            double seconds, @Nullable Value x, @Nullable Value y, Value frequency, Value seed)
            implements Recipe<Action> {
        @Override
        public Action make() {
            return new Shake(seconds, x, y, frequency, seed);
        }
    }
}
