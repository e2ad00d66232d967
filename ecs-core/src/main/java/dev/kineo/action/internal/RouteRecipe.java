package dev.kineo.action.internal;

import dev.kineo.action.Route;
import dev.kineo.scene.internal.value.Recipe;
import java.util.List;

/** What a route was made from. */
public record RouteRecipe(List<Double> points, double radius, boolean smooth) implements Recipe<Route> {
    public double[] coordinates() {
        return points.stream().mapToDouble(Double::doubleValue).toArray();
    }

    @Override
    public Route make() {
        Route straight = Route.through(coordinates());
        return smooth ? straight.smooth() : straight.rounded(radius);
    }
}
