package dev.kineo.action;

import dev.kineo.action.internal.Along;
import dev.kineo.action.internal.RouteCourse;
import dev.kineo.action.internal.RouteRecipe;
import dev.kineo.action.internal.Shift;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.internal.value.Recipe;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** A route as straight pieces. On a curve they are short, and the heading turns evenly along each. */
final class Polyline implements Route, Along.Coordinates, Recipe.Source {
    private final RouteRecipe recipe;
    private final double[] xs;
    private final double[] ys;
    private final double[] distances;
    /** For each point: the heading on leaving it, and how far that turns up to the next. */
    private final double[] headings;

    private final double[] turns;

    private Polyline(RouteRecipe recipe, List<RouteCourse.Point> course) {
        this.recipe = recipe;
        xs = course.stream().mapToDouble(RouteCourse.Point::x).toArray();
        ys = course.stream().mapToDouble(RouteCourse.Point::y).toArray();
        headings = course.stream().mapToDouble(RouteCourse.Point::leaving).toArray();
        distances = new double[xs.length];
        turns = new double[xs.length];
        for (int i = 1; i < xs.length; i++) {
            distances[i] = distances[i - 1] + StrictMath.hypot(xs[i] - xs[i - 1], ys[i] - ys[i - 1]);
            turns[i - 1] = normalized(course.get(i).arriving() - headings[i - 1]);
        }
        Require.finite("the length of points", length());
    }

    static Route of(double[] points, double radius, boolean smooth) {
        if (points.length < 4 || points.length % 2 != 0) {
            throw new IllegalArgumentException(
                    "points must be two or more pairs of x and y, but are " + points.length + " numbers");
        }
        List<Double> given = DoubleStream.of(points)
                .map(number -> Require.finite("points", number))
                .boxed()
                .toList();
        return new Polyline(
                new RouteRecipe(given, Require.notNegative("radius", radius), smooth),
                smooth ? RouteCourse.smooth(points) : RouteCourse.rounded(points, radius));
    }

    @Override
    public Route rounded(double radius) {
        return of(recipe.coordinates(), radius, false);
    }

    @Override
    public Route smooth() {
        return of(recipe.coordinates(), 0, true);
    }

    @Override
    public Route reversed() {
        double[] points = recipe.coordinates();
        double[] back = new double[points.length];
        Arrays.setAll(back, i -> points[(points.length - 1 - i) ^ 1]);
        return of(back, recipe.radius(), recipe.smooth());
    }

    @Override
    public double length() {
        return distances[distances.length - 1];
    }

    @Override
    public Vector2d placeAt(double distance, Vector2d dest) {
        return dest.set(coordinate(0, distance), coordinate(1, distance));
    }

    @Override
    public double coordinate(int axis, double distance) {
        int piece = pieceAt(distance);
        double[] values = axis == 0 ? xs : ys;
        return Shift.between(values[piece], values[piece + 1], shareOf(piece, distance));
    }

    @Override
    public double headingAt(double distance) {
        int piece = pieceAt(distance);
        return normalized(headings[piece] + turns[piece] * shareOf(piece, distance));
    }

    @Override
    public double distanceTo(double x, double y) {
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < xs.length - 1; i++) {
            double across = xs[i + 1] - xs[i];
            double down = ys[i + 1] - ys[i];
            double ahead = (x - xs[i]) * across + (y - ys[i]) * down;
            double share = ahead > 0 ? Math.min(1, ahead / (across * across + down * down)) : 0;
            least = Math.min(least, Vector2d.distanceSquared(x, y, xs[i] + across * share, ys[i] + down * share));
        }
        return Math.sqrt(least);
    }

    @Override
    public double[] points() {
        double[] points = new double[2 * xs.length];
        Arrays.setAll(points, i -> (i % 2 == 0 ? xs : ys)[i / 2]);
        return points;
    }

    @Override
    public Recipe<Route> recipe() {
        return recipe;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Polyline route && route.recipe.equals(recipe);
    }

    @Override
    public int hashCode() {
        return recipe.hashCode();
    }

    @Override
    public String toString() {
        return "a route through " + recipe.points().size() / 2 + " points";
    }

    /** At a corner, the piece that begins there. */
    private int pieceAt(double distance) {
        if (Double.isNaN(distance)) {
            throw new IllegalArgumentException("distance must be a number, but is NaN");
        }
        int found = Arrays.binarySearch(distances, distance);
        return Math.max(0, Math.min(xs.length - 2, found >= 0 ? found : -found - 2));
    }

    private double shareOf(int piece, double distance) {
        return distance >= distances[piece + 1]
                ? 1
                : distance <= distances[piece]
                        ? 0
                        : (distance - distances[piece]) / (distances[piece + 1] - distances[piece]);
    }

    private static double normalized(double degrees) {
        return degrees - 360 * Math.ceil(degrees / 360 - 0.5);
    }
}
