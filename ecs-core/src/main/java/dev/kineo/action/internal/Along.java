package dev.kineo.action.internal;

import dev.kineo.action.Action;
import dev.kineo.action.Route;
import dev.kineo.internal.util.Micros;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.PortableMath;
import dev.kineo.scene.internal.value.Constant;
import dev.kineo.scene.internal.value.Recipe;
import java.util.Collections;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A leaf that travels a route at an even speed. Its numbers are the start values, then for each channel how far
 * others have shifted its course, and last the speed.
 */
public final class Along extends BuiltInLeaf implements Recipe.Source {
    private static final Channels FACING = Channels.of(Property.X, Property.Y, Property.ROTATION);

    private final Saved description;

    private Along(Saved description, Channels channels) {
        super(
                "along",
                description.speed instanceof Constant speed
                        ? Micros.wholeSeconds(secondsAt(description.route, speed.number()))
                        : UNKNOWN,
                channels,
                Stream.concat(Collections.nCopies(channels.count(), Value.of(0)).stream(), Stream.of(description.speed))
                        .toArray(Value[]::new));
        this.description = description;
    }

    @Override
    public int form() {
        return description.facing ? Form.OTHER : Form.PATH;
    }

    @Override
    public double seconds(double[] numbers) {
        return secondsAt(description.route, numbers[2 * channels().count()]);
    }

    @Override
    public double valueAt(int channel, double progress, double[] numbers, int at) {
        Route route = description.route;
        double distance = progress * route.length();
        double shift = numbers[at + channels().count() + channel];
        if (channel == 2) {
            return shift + route.headingAt(distance);
        }
        double place = ((Coordinates) route).coordinate(channel, distance);
        // An easing that overshoots carries on straight ahead.
        double beyond = distance - Math.max(0, Math.min(route.length(), distance));
        return shift
                + (beyond == 0
                        ? place
                        : place + beyond * PortableMath.cosDegrees(route.headingAt(distance) - 90 * channel));
    }

    @Override
    public void rebase(int channel, double from, double[] numbers, int at) {
        numbers[at + channels().count() + channel] += from - numbers[at + channel];
        numbers[at + channel] = from;
    }

    @Override
    public boolean aims(int channel) {
        return true;
    }

    @Override
    public Action reverse() {
        throw Goal.noMirror(name());
    }

    @Override
    public Recipe<Action> recipe() {
        return description;
    }

    private static double secondsAt(Route route, double speed) {
        return duration("along", route.length() / Require.positive("speed", speed));
    }

    /** What every route can do besides: give one coordinate, so that sampling needs no vector. */
    public interface Coordinates {
        /** The x (0) or the y (1) at a distance. */
        double coordinate(int axis, double distance);
    }

    /** The speed is in pixels a second, and is read as the leaf starts. */
    public record Saved(Route route, Value speed, boolean facing) implements Recipe<Action> {
        public Saved {
            Objects.requireNonNull(route, "route");
        }

        @Override
        public Action make() {
            return new Along(this, facing ? FACING : Channels.POSITION);
        }
    }
}
