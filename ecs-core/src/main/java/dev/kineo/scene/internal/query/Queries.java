package dev.kineo.scene.internal.query;

import com.artemis.Component;
import com.artemis.World;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Answers {@code all}, {@code within} and {@code nearest}. It keeps a {@link Population} for each class of component
 * that has been asked for, and nothing until then. All that it keeps follows from the world, so none of it is state:
 * a change of scene or a restore simply starts it afresh.
 */
public final class Queries {
    private final Map<Class<? extends Component>, Population> populations = new HashMap<>();
    private final World world;
    private final Entities entities;
    /** Taken out while it is in use, since bringing an entity up to the clock may run a game's code, which may ask too. */
    private @Nullable List<Node> spare = new ArrayList<>();

    public Queries(World world) {
        this.world = world;
        entities = Entities.of(world);
    }

    /** Puts what a function makes of each entity that has a component in place of what dest held, the oldest first. */
    public <T> List<T> all(Class<? extends Component> type, Function<Node, T> maker, List<T> dest) {
        return copy(populationOf(type).members(), maker, dest);
    }

    /** The same for those whose pivots are no further from a point than a radius. */
    public <T> List<T> within(
            double x, double y, double radius, Class<? extends Component> type, Function<Node, T> maker, List<T> dest) {
        check(x, y, radius);
        List<Node> found = spare == null ? new ArrayList<>() : spare;
        spare = null;
        populationOf(type).within(x, y, radius, found);
        copy(found, maker, dest);
        found.clear();
        spare = found;
        return dest;
    }

    /** The nearest of those, and of several the oldest. */
    public @Nullable Node nearest(double x, double y, double radius, Class<? extends Component> type) {
        check(x, y, radius);
        return populationOf(type).nearest(x, y, radius);
    }

    private Population populationOf(Class<? extends Component> type) {
        Population population = populations.get(Objects.requireNonNull(type, "type"));
        if (population == null) {
            population = new Population(world, entities, world.getMapper(type));
            populations.put(type, population);
        }
        return population;
    }

    @CanIgnoreReturnValue
    private static <T> List<T> copy(List<Node> nodes, Function<Node, T> maker, List<T> dest) {
        dest.clear();
        for (int i = 0; i < nodes.size(); i++) {
            dest.add(maker.apply(nodes.get(i)));
        }
        return dest;
    }

    private static void check(double x, double y, double radius) {
        Require.finite("x", x);
        Require.finite("y", y);
        if (!(radius >= 0)) {
            throw new IllegalArgumentException("radius must be 0 or more, but is " + radius);
        }
    }
}
