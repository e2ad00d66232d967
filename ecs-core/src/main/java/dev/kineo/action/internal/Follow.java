package dev.kineo.action.internal;

import com.artemis.World;
import dev.kineo.action.Leaf;
import dev.kineo.scene.Target;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Camera;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Shifts its object so that a descendant stays in the middle of the view, showing nothing outside given bounds. */
public final class Follow extends Leaf {
    /** A bound that is no bound, since a leaf's numbers are finite. */
    private static final double UNBOUNDED = 1e12;

    private final Target followed;

    /** The bounds are in the object's own space; one that is null does not limit it. */
    public Follow(Target followed, @Nullable Value x1, @Nullable Value y1, @Nullable Value x2, @Nullable Value y2) {
        super(
                "follow",
                ENDLESS,
                List.of(),
                List.of(or(x1, -UNBOUNDED), or(y1, -UNBOUNDED), or(x2, UNBOUNDED), or(y2, UNBOUNDED)));
        this.followed = Objects.requireNonNull(followed, "target");
    }

    @Override
    protected double valueAt(int property, double progress, double[] numbers) {
        throw new IndexOutOfBoundsException("follow has no property " + property);
    }

    @Override
    protected void show(World world, int entity, double seconds, double[] numbers) {
        Entities entities = Entities.of(world);
        Node level = entities.node(entity);
        Node hero = entities.find(followed, entity);
        // Shifting would never bring anything else to the middle.
        if (hero != null && hero != level && hero.isInside(level)) {
            world.getSystem(Camera.class).centre(level, hero, numbers);
        }
    }

    private static Value or(@Nullable Value given, double otherwise) {
        return given == null ? Value.of(otherwise) : given;
    }
}
