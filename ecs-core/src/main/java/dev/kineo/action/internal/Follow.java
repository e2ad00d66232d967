package dev.kineo.action.internal;

import com.artemis.World;
import dev.kineo.action.Action;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Camera;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.Recipe;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Shifts its object so that a descendant stays in the middle of the view, showing nothing outside given bounds. */
public final class Follow extends BuiltInLeaf implements Recipe.Source {
    /** A bound that is no bound, since a leaf's numbers are finite. */
    private static final double UNBOUNDED = 1e12;

    private final Target followed;

    /** The bounds are in the object's own space; one that is null does not limit it. */
    public Follow(Target followed, @Nullable Value x1, @Nullable Value y1, @Nullable Value x2, @Nullable Value y2) {
        super(
                "follow",
                ENDLESS,
                Channels.NONE,
                or(x1, -UNBOUNDED),
                or(y1, -UNBOUNDED),
                or(x2, UNBOUNDED),
                or(y2, UNBOUNDED));
        this.followed = Objects.requireNonNull(followed, "target");
    }

    @Override
    public int form() {
        return Form.FOLLOW;
    }

    @Override
    public boolean hasHook() {
        return true;
    }

    @Override
    public void hook(World world, int entity, double seconds, double[] numbers, int at) {
        Entities entities = Entities.of(world);
        Node level = entities.node(entity);
        Node hero = entities.find(followed, entity);
        // Shifting would never bring anything else to the middle.
        if (hero != null && hero != level && hero.isInside(level)) {
            world.getSystem(Camera.class).centre(level, hero, numbers, at);
        }
    }

    @Override
    public Recipe<Action> recipe() {
        Value[] bounds = arguments();
        return new Saved(followed, bounds[0], bounds[1], bounds[2], bounds[3]);
    }

    private static Value or(@Nullable Value given, double otherwise) {
        return given == null ? Value.of(otherwise) : given;
    }

    record Saved(Target followed, Value x1, Value y1, Value x2, Value y2) implements Recipe<Action> {
        @Override
        public Action make() {
            return new Follow(followed, x1, y1, x2, y2);
        }
    }
}
