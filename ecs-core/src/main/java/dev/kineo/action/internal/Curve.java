package dev.kineo.action.internal;

import dev.kineo.action.Action;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.value.Recipe;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A leaf that moves along a path through points: a jump, a Bezier curve or a spline. Its numbers are the start, then
 * each point as x and y, then the shape's own arguments.
 */
public final class Curve extends BuiltInLeaf implements Recipe.Source {
    private static final int AXES = 2;

    private final Shape shape;
    private final boolean absolute;
    private final boolean mirrored;
    private final List<@Nullable Value> coordinates;
    private final List<Value> extras;
    private final int points;
    private final boolean[] given;

    /** For each property, 0 if it is x and 1 if it is y. */
    private final int[] axes;

    /** Whether every coordinate is given. */
    private final boolean complete;

    private Curve(
            Shape shape,
            boolean absolute,
            boolean mirrored,
            double seconds,
            List<@Nullable Value> coordinates,
            List<Value> extras) {
        super(
                shape.name + (absolute ? "To" : "By"),
                duration(shape.name + (absolute ? "To" : "By"), seconds),
                Channels.of(shape.axes(coordinates)),
                Stream.concat(coordinates.stream().map(value -> value == null ? Value.of(0) : value), extras.stream())
                        .toArray(Value[]::new));
        this.shape = shape;
        this.absolute = absolute;
        this.mirrored = mirrored;
        this.coordinates = new ArrayList<>(coordinates);
        this.extras = extras;
        points = coordinates.size() / AXES;
        given = new boolean[coordinates.size()];
        for (int i = 0; i < given.length; i++) {
            given[i] = coordinates.get(i) != null;
        }
        complete = !this.coordinates.contains(null);
        axes = shape.axes(coordinates).stream()
                .mapToInt(property -> property == Property.X ? 0 : 1)
                .toArray();
    }

    /** A coordinate that is null stays as it is. */
    public static Curve jump(
            boolean to, double seconds, @Nullable Value x, @Nullable Value y, Value height, Value jumps) {
        return new Curve(Shape.JUMP, to, false, seconds, Arrays.asList(x, y), List.of(height, jumps));
    }

    /** Takes x1, y1, x2, y2, x and y; one that is null is the start's. */
    public static Curve bezier(boolean to, double seconds, List<@Nullable Value> coordinates) {
        return new Curve(Shape.BEZIER, to, false, seconds, coordinates, List.of());
    }

    /** Takes x and y of each point in turn. */
    public static Curve spline(boolean to, double seconds, List<Value> coordinates, Value tension) {
        if (coordinates.isEmpty() || coordinates.size() % AXES != 0) {
            throw new IllegalArgumentException(
                    "points must be one or more pairs of x and y, but are " + coordinates.size() + " numbers");
        }
        return new Curve(Shape.SPLINE, to, false, seconds, new ArrayList<>(coordinates), List.of(tension));
    }

    @Override
    public Action reverse() {
        if (absolute) {
            throw Goal.noMirror(name());
        }
        return new Curve(shape, false, !mirrored, duration(), coordinates, extras);
    }

    @Override
    public int form() {
        return axes.length == AXES ? Form.PATH : Form.OTHER;
    }

    @Override
    public double valueAt(int channel, double progress, double[] numbers, int at) {
        double from = numbers[at + channel];
        if (mirrored) {
            return from + (offset(channel, 1 - progress, numbers, at) - offset(channel, 1, numbers, at));
        }
        return progress == 1 && aims(channel)
                ? numbers[at + indexOf(channel, points)]
                : from + offset(channel, progress, numbers, at);
    }

    @Override
    public int splineCode() {
        return shape == Shape.SPLINE && !mirrored ? Splines.code(points, absolute) : 0;
    }

    @Override
    public void rebase(int channel, double from, double[] numbers, int at) {
        for (int point = 1; absolute && point <= points; point++) {
            numbers[at + indexOf(channel, point)] += from - numbers[at + channel];
        }
        numbers[at + channel] = from;
    }

    @Override
    public boolean aims(int channel) {
        return absolute && given[(points - 1) * AXES + axes[channel]];
    }

    @Override
    public Recipe<Action> recipe() {
        return new Saved(shape, absolute, mirrored, duration(), coordinates, extras);
    }

    private double offset(int channel, double t, double[] numbers, int at) {
        if (t == 1) {
            return point(channel, points, numbers, at);
        }
        int extra = at + axes.length + points * AXES;
        if (shape == Shape.JUMP) {
            double phase = t * numbers[extra + 1] - Math.floor(t * numbers[extra + 1]);
            double rise = axes[channel] == 1 ? numbers[extra] * 4 * phase * (1 - phase) : 0;
            return point(channel, 1, numbers, at) * t - rise;
        }
        if (shape == Shape.BEZIER) {
            return 3 * t * (1 - t) * ((1 - t) * point(channel, 1, numbers, at) + t * point(channel, 2, numbers, at))
                    + t * t * t * point(channel, 3, numbers, at);
        }
        return Splines.offset(Splines.code(points, absolute), channel, t, numbers, at);
    }

    /** A point relative to the start; the first is point 1. */
    private double point(int channel, int point, double[] numbers, int at) {
        return complete || given[(point - 1) * AXES + axes[channel]]
                ? numbers[at + indexOf(channel, point)] - (absolute ? numbers[at + channel] : 0)
                : 0;
    }

    private int indexOf(int channel, int point) {
        return axes.length + (point - 1) * AXES + axes[channel];
    }

    record Saved(
            Shape shape,
            boolean absolute,
            boolean mirrored,
            double seconds,
            List<@Nullable Value> coordinates,
            List<Value> extras)
            implements Recipe<Action> {
        @Override
        public Action make() {
            int points = coordinates.size() / AXES;
            boolean fits = switch (shape) {
                case JUMP -> points == 1 && extras.size() == 2;
                case BEZIER -> points == 3 && extras.isEmpty();
                case SPLINE -> points > 0 && extras.size() == 1;
            };
            if (!fits || coordinates.size() % AXES != 0) {
                throw new IllegalArgumentException("a " + shape.name + " has other numbers");
            }
            return new Curve(shape, absolute, mirrored, seconds, coordinates, extras);
        }
    }

    enum Shape {
        JUMP("jump"),
        BEZIER("bezier"),
        SPLINE("spline");

        private final String name;

        Shape(String name) {
            this.name = name;
        }

        /** An axis for which nothing is given is left alone, but a jump always rises. */
        List<Property> axes(List<@Nullable Value> coordinates) {
            return IntStream.range(0, AXES)
                    .filter(axis -> (this == JUMP && axis == 1)
                            || IntStream.range(0, coordinates.size())
                                    .anyMatch(i -> i % AXES == axis && coordinates.get(i) != null))
                    .mapToObj(axis -> axis == 0 ? Property.X : Property.Y)
                    .toList();
        }
    }
}
