package dev.kineo.demo.defence;

import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.scene.Frozen;

/** Applies each {@link Refresh} to its own entity. */
@All(Refresh.class)
@Exclude(Frozen.class)
final class RefreshSystem extends IteratingSystem {
    @Wire
    private Kineo kineo;

    @Override
    protected void process(int entity) {
        Actor actor = kineo.actor(entity);
        actor.get(Refresh.class).rule.accept(actor);
    }
}
