package dev.kineo.demo.shooter;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.scene.Frozen;
import java.util.Map;

/** Makes instances of the kind {@code bullet}, in a weaving stream. */
@All(Gun.class)
@Exclude(Frozen.class)
final class GunSystem extends IteratingSystem {
    private static final double MUZZLE = 44;
    private static final int VOLLEY = 5;

    @Wire
    private Kineo kineo;

    @Wire
    private ComponentMapper<Gun> guns;

    @Override
    protected void process(int entity) {
        if (kineo.input().isDown("space")) {
            Gun gun = guns.get(entity);
            for (gun.charge += gun.rate * kineo.delta(); gun.charge >= 1; gun.charge--) {
                fire(kineo.actor(entity), gun);
            }
        }
    }

    private void fire(Actor ship, Gun gun) {
        double sway = (gun.fired % 2 == 0 ? 1 : -1) * Math.sin(gun.fired * 0.22);
        Map<String, Double> place = Map.of("x", ship.x() + MUZZLE, "y", ship.y() + 12 * sway, "rot", 2.5 * sway);
        ship.parent().orElseThrow().create("bullet", place);
        if (gun.fired++ % VOLLEY == 0) {
            kineo.emit("volley");
        }
    }
}
