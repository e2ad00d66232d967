package dev.kineo.action.internal;

import dev.kineo.action.Action;
import dev.kineo.action.Leaf;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import dev.kineo.time.internal.Require;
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
public final class Curve extends Leaf {
    private static final int AXES = 2;

    private final Shape shape;
    private final boolean absolute;
    private final boolean mirrored;
    private final List<@Nullable Value> coordinates;
    private final List<Value> extras;
    private final int points;

    /** For each property, 0 if it is x and 1 if it is y. */
    private final int[] axes;

    private Curve(
            Shape shape,
            boolean absolute,
            boolean mirrored,
            double seconds,
            List<@Nullable Value> coordinates,
            List<Value> extras) {
        super(
                shape.name + (absolute ? "To" : "By"),
                Require.notNegative("duration of " + shape.name + (absolute ? "To" : "By"), seconds),
                shape.axes(coordinates),
                Stream.concat(coordinates.stream().map(value -> value == null ? Value.of(0) : value), extras.stream())
                        .toList());
        this.shape = shape;
        this.absolute = absolute;
        this.mirrored = mirrored;
        this.coordinates = new ArrayList<>(coordinates);
        this.extras = extras;
        points = coordinates.size() / AXES;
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
    protected double valueAt(int property, double progress, double[] numbers) {
        double from = numbers[property];
        if (mirrored) {
            return from + (offset(property, 1 - progress, numbers) - offset(property, 1, numbers));
        }
        return progress == 1 && aims(property)
                ? given(property, points, numbers)
                : from + offset(property, progress, numbers);
    }

    @Override
    protected boolean aims(int property) {
        return absolute && coordinates.get((points - 1) * AXES + axes[property]) != null;
    }

    private double offset(int property, double t, double[] numbers) {
        if (t == 1) {
            return point(property, points, numbers);
        }
        int extra = axes.length + points * AXES;
        return switch (shape) {
            case JUMP -> {
                double phase = t * numbers[extra + 1] - Math.floor(t * numbers[extra + 1]);
                double rise = axes[property] == 1 ? numbers[extra] * 4 * phase * (1 - phase) : 0;
                yield point(property, 1, numbers) * t - rise;
            }
            case BEZIER ->
                3 * t * (1 - t) * ((1 - t) * point(property, 1, numbers) + t * point(property, 2, numbers))
                        + t * t * t * point(property, 3, numbers);
            case SPLINE -> spline(property, t, numbers[extra], numbers);
        };
    }

    /** A Hermite curve on each segment; beyond the ends it carries on along the end segment. */
    private double spline(int property, double t, double tension, double[] numbers) {
        int segment = (int) Math.max(0, Math.min(points - 1, Math.floor(t * points)));
        double u = t * points - segment;
        double from = point(property, segment, numbers);
        double to = point(property, segment + 1, numbers);
        double leaving = (1 - tension) / 2 * (to - point(property, segment - 1, numbers));
        double arriving = (1 - tension) / 2 * (point(property, segment + 2, numbers) - from);
        return from + u * u * (3 - 2 * u) * (to - from) + u * (1 - u) * ((1 - u) * leaving - u * arriving);
    }

    /** A point relative to the start, which is point 0; the end points are doubled. */
    private double point(int property, int index, double[] numbers) {
        int point = Math.min(index, points);
        if (point <= 0 || coordinates.get((point - 1) * AXES + axes[property]) == null) {
            return 0;
        }
        return given(property, point, numbers) - (absolute ? numbers[property] : 0);
    }

    private double given(int property, int point, double[] numbers) {
        return numbers[axes.length + (point - 1) * AXES + axes[property]];
    }

    private enum Shape {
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
