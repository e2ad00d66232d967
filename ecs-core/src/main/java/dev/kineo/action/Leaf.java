package dev.kineo.action;

import com.artemis.World;
import dev.kineo.action.internal.BuiltInLeaf;
import dev.kineo.action.internal.Channels;
import dev.kineo.action.internal.LeafModel;
import dev.kineo.internal.util.Micros;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An action that changes properties over time. To write one, name its properties and say what each shows at a given
 * progress. Kineo takes care of time, easing, stacking, taking over, pausing and snapshots.
 *
 * <p>A leaf holds no progress. Each time that it starts it gets an array of <em>numbers</em>: first the start value of
 * each property, then the value of each argument.
 */
public abstract non-sealed class Leaf extends Action {
    private final @Nullable LeafModel custom;

    /** A leaf that takes so many seconds. */
    protected Leaf(String name, double seconds, Property... properties) {
        this(name, BuiltInLeaf.duration(name, seconds), List.of(properties), List.of());
    }

    /**
     * A leaf with arguments that are read as it starts. Its seconds may also be {@link #ENDLESS}, or {@link #UNKNOWN}
     * if it overrides {@link #seconds}.
     */
    protected Leaf(String name, double seconds, List<Property> properties, List<Value> arguments) {
        super(name, Micros.of(seconds < 0 ? BuiltInLeaf.duration(name, seconds) : seconds), List.of());
        custom =
                this instanceof LeafModel ? null : new Custom(Channels.of(properties), arguments.toArray(Value[]::new));
    }

    /**
     * What a property shows, as if nothing else changed it.
     *
     * @param property its index among this leaf's properties
     * @param progress eased, so from 0 to exactly 1, and a little outside where an easing overshoots; for an endless
     *     leaf, the seconds since it started
     * @param numbers the start values and arguments, which must not be changed here
     */
    protected abstract double valueAt(int property, double progress, double[] numbers);

    /** Called once as it starts; it may replace the arguments in the array with what it derives from them. */
    protected void prepare(double[] numbers) {}

    /** For a leaf of {@link #UNKNOWN} duration: how long it takes this time. */
    protected double seconds(double[] numbers) {
        return duration();
    }

    /** Whether it heads for a given value of a stacking property, and so takes over from an older leaf that does. */
    protected boolean aims(int property) {
        return false;
    }

    /** Whether the start values come back if it is stopped. */
    protected boolean reverts() {
        return false;
    }

    /** Shows whatever is not a property. It is called after the properties are written, whenever progress changes. */
    protected void show(World world, int entity, double progress, double[] numbers) {}

    final LeafModel model() {
        return custom == null ? (LeafModel) this : custom;
    }

    /** A game's own leaf, as the engine sees it. Its numbers always begin at index 0 of an array of their own. */
    private final class Custom implements LeafModel {
        private final Channels channels;
        private final Value[] arguments;

        Custom(Channels channels, Value[] arguments) {
            this.channels = channels;
            this.arguments = arguments;
        }

        @Override
        public String name() {
            return Leaf.this.name();
        }

        @Override
        public Channels channels() {
            return channels;
        }

        @Override
        public Value[] arguments() {
            return arguments;
        }

        @Override
        public boolean isCustom() {
            return true;
        }

        @Override
        public boolean hasHook() {
            return true;
        }

        @Override
        public void prepare(double[] numbers) {
            Leaf.this.prepare(numbers);
        }

        @Override
        public double seconds(double[] numbers) {
            return Leaf.this.seconds(numbers);
        }

        @Override
        public double valueAt(int channel, double eased, double[] numbers, int at) {
            return Leaf.this.valueAt(channel, eased, numbers);
        }

        @Override
        public boolean aims(int channel) {
            return Leaf.this.aims(channel);
        }

        @Override
        public boolean reverts() {
            return Leaf.this.reverts();
        }

        @Override
        public void hook(World world, int entity, double eased, double[] numbers, int at) {
            show(world, entity, eased, numbers);
        }
    }
}
