package dev.kineo.action.internal;

import dev.kineo.action.Leaf;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.Value;
import java.util.List;

/** One of Kineo's own leaves, which reads its numbers straight from the table's array. */
public abstract class BuiltInLeaf extends Leaf implements LeafModel {
    private static final Value[] NO_ARGUMENTS = {};

    private final Channels channels;
    private final Value[] arguments;

    protected BuiltInLeaf(String name, double seconds, Channels channels, Value... arguments) {
        super(name, seconds, List.of(), List.of());
        this.channels = channels;
        this.arguments = arguments.length == 0 ? NO_ARGUMENTS : arguments;
    }

    /** Refuses a duration that is negative or not finite, by the leaf's name. */
    public static double duration(String leaf, double seconds) {
        return seconds >= 0 && seconds < ENDLESS ? seconds : Require.notNegative("duration of " + leaf, seconds);
    }

    @Override
    public final Channels channels() {
        return channels;
    }

    @Override
    public final Value[] arguments() {
        return arguments;
    }

    @Override
    public void prepare(double[] numbers) {}

    @Override
    public double seconds(double[] numbers) {
        return duration();
    }

    @Override
    public double valueAt(int channel, double eased, double[] numbers, int at) {
        throw new IndexOutOfBoundsException(name() + " has no property " + channel);
    }

    @Override
    protected final double valueAt(int property, double progress, double[] numbers) {
        return valueAt(property, progress, numbers, 0);
    }

    @Override
    public boolean aims(int channel) {
        return false;
    }

    @Override
    public boolean reverts() {
        return false;
    }
}
