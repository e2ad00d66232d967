package dev.kineo.machine.internal;

import com.artemis.World;
import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.value.Recipe;
import dev.kineo.time.internal.Parts;
import java.util.Objects;

/** Queues a change of an object's state. */
public record SetState(Target object, String state, boolean restart) implements Effect, Recipe<Action> {
    public SetState {
        Objects.requireNonNull(object, "object");
        Objects.requireNonNull(state, "state");
    }

    @Override
    public void apply(World world, int entity, int owner) {
        Node node = Entities.of(world).find(object, owner);
        if (node != null) {
            Parts.get(world, ObjectMachines.class).set(node, state, restart);
        }
    }

    @Override
    public Action make() {
        return Actions.instant("set", this);
    }
}
