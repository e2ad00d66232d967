package dev.kineo.demo.shooter;

import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.scene.Frozen;

/** Pulls loot to the ship. The drift that is running on it goes on, and the two add up. */
@All(Loot.class)
@Exclude(Frozen.class)
final class MagnetSystem extends IteratingSystem {
    private static final double RANGE = 190;
    private static final double REACH = 30;
    private static final double PIXELS_A_SECOND = 800;

    @Wire
    private Kineo kineo;

    @Override
    protected void process(int entity) {
        kineo.find("ship").ifPresent(ship -> pull(kineo.actor(entity), ship));
    }

    private void pull(Actor loot, Actor ship) {
        double dx = ship.x() - loot.x();
        double dy = ship.y() - loot.y();
        double distance = Math.hypot(dx, dy);
        if (distance < REACH) {
            loot.state("taken");
        } else if (distance < RANGE) {
            double share = Math.min(1, PIXELS_A_SECOND * kineo.delta() / distance);
            loot.at(loot.x() + dx * share, loot.y() + dy * share);
        }
    }
}
