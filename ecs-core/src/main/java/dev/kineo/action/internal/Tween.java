package dev.kineo.action.internal;

import com.artemis.World;
import dev.kineo.action.Action;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.value.Recipe;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Takes a property, or a callback, from one given number to another. */
public final class Tween extends BuiltInLeaf implements Recipe.Source {
    private final double from;
    private final double to;
    private final @Nullable DoubleConsumer callback;

    public Tween(double seconds, double from, double to, @Nullable DoubleConsumer callback, Channels channels) {
        super(
                "tween",
                duration("tween", seconds),
                channels,
                Value.of(Require.finite("from", from)),
                Value.of(Require.finite("to", to)));
        this.from = from;
        this.to = to;
        this.callback = callback;
    }

    @Override
    public Action reverse() {
        return new Tween(duration(), to, from, callback, channels());
    }

    @Override
    public int form() {
        return channels().count() == 1 && !channels().property(0).stacks() ? Form.NUMBER : Form.OTHER;
    }

    @Override
    public double valueAt(int channel, double progress, double[] numbers, int at) {
        return Shift.between(numbers[at + 1], numbers[at + 2], progress);
    }

    @Override
    public void rebase(int channel, double start, double[] numbers, int at) {
        double shift = start - numbers[at];
        numbers[at] = start;
        numbers[at + 1] += shift;
        numbers[at + 2] += shift;
    }

    @Override
    public boolean aims(int channel) {
        return true;
    }

    @Override
    public boolean hasHook() {
        return callback != null;
    }

    @Override
    public void hook(World world, int entity, double progress, double[] numbers, int at) {
        Objects.requireNonNull(callback).accept(Shift.between(from, to, progress));
    }

    @Override
    public Recipe<Action> recipe() {
        return new Saved(
                duration(),
                from,
                to,
                channels().count() == 0 ? null : channels().property(0),
                callback);
    }

    record Saved(
            double seconds,
            double from,
            double to,
            @Nullable Property property,
            @Nullable DoubleConsumer callback) implements Recipe<Action> {
        @Override
        public Action make() {
            return new Tween(seconds, from, to, callback, property == null ? Channels.NONE : Channels.of(property));
        }
    }
}
