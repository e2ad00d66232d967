package dev.kineo.demo.shooter;

import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.scene.Frozen;

/** Sends a flying ship that touches a hazard to its state {@code hit}. In any other state it is safe. */
@All(Hazard.class)
@Exclude(Frozen.class)
final class CrashSystem extends IteratingSystem {
    @Wire
    private Kineo kineo;

    @Override
    protected void process(int entity) {
        Actor hazard = kineo.actor(entity);
        if (!hazard.state().equals("wrecked")) {
            kineo.find("ship")
                    .filter(ship -> ship.state().equals("flying") && ship.overlaps(hazard))
                    .ifPresent(ship -> ship.state("hit"));
        }
    }
}
