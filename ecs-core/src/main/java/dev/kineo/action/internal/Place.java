package dev.kineo.action.internal;

import com.artemis.World;
import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.value.Recipe;
import org.jspecify.annotations.Nullable;

/**
 * Puts an entity somewhere at once.
 *
 * @param x null to leave it alone
 * @param y null to leave it alone
 */
public record Place(@Nullable Value x, @Nullable Value y) implements Effect, Recipe<Action> {
    @Override
    public Action make() {
        return Actions.instant("place", this, () -> {
            throw Goal.noMirror("place");
        });
    }

    @Override
    public void apply(World world, int entity, int owner) {
        Entities entities = Entities.of(world);
        entities.bringUp(entities.node(entity));
        double newX = x == null ? 0 : x.get(world, owner);
        double newY = y == null ? 0 : y.get(world, owner);
        if (x != null) {
            entities.animator().takeOver(entity, Property.X, newX);
        }
        if (y != null) {
            entities.animator().takeOver(entity, Property.Y, newY);
        }
    }
}
