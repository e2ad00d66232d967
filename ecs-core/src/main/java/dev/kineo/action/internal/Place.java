package dev.kineo.action.internal;

import com.artemis.World;
import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Transform;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Entities;
import org.jspecify.annotations.Nullable;

/**
 * Puts an entity somewhere at once.
 *
 * @param x null to leave it alone
 * @param y null to leave it alone
 */
public record Place(@Nullable Value x, @Nullable Value y) implements Effect {
    public Action action() {
        return Actions.instant("place", this, () -> {
            throw Goal.noMirror("place");
        });
    }

    @Override
    public void apply(World world, int entity, int owner) {
        Transform transform = world.getMapper(Transform.class).create(entity);
        Entities entities = Entities.of(world);
        entities.bringUp(entities.node(entity));
        double newX = x == null ? transform.x : x.get(world, owner);
        transform.y = y == null ? transform.y : y.get(world, owner);
        transform.x = newX;
    }
}
