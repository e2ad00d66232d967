package dev.kineo.action.internal;

import com.artemis.World;
import dev.kineo.action.Action;
import dev.kineo.action.Leaf;
import dev.kineo.scene.Property;
import dev.kineo.time.internal.Require;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** Takes a property, or a callback, from one given number to another. */
public final class Tween extends Leaf {
    private final double from;
    private final double to;
    private final @Nullable DoubleConsumer callback;
    private final Property[] properties;

    public Tween(double seconds, double from, double to, @Nullable DoubleConsumer callback, Property... properties) {
        super("tween", seconds, properties);
        this.from = Require.finite("from", from);
        this.to = Require.finite("to", to);
        this.callback = callback;
        this.properties = properties.clone();
    }

    @Override
    public Action reverse() {
        return new Tween(duration(), to, from, callback, properties);
    }

    @Override
    protected double valueAt(int property, double progress, double[] numbers) {
        return Shift.between(from, to, progress);
    }

    @Override
    protected boolean aims(int property) {
        return true;
    }

    @Override
    protected void show(World world, int entity, double progress, double[] numbers) {
        if (callback != null) {
            callback.accept(Shift.between(from, to, progress));
        }
    }
}
