package dev.kineo.demo.shooter;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;
import dev.kineo.Kineo;
import dev.kineo.input.Input;
import dev.kineo.scene.Frozen;
import dev.kineo.scene.Transform;

/** Steers by the held keys. A ship that is firing is slower, for threading between shots. */
@All({Pilot.class, Transform.class})
@Exclude(Frozen.class)
final class PilotSystem extends IteratingSystem {
    private static final double MARGIN = 40;
    private static final double SPEED_WHILE_FIRING = 0.65;
    private static final double BANK_DEGREES = 9;

    @Wire
    private Kineo kineo;

    @Wire
    private Input input;

    @Wire
    private ComponentMapper<Pilot> pilots;

    @Wire
    private ComponentMapper<Transform> transforms;

    @Override
    protected void process(int entity) {
        int right = held("right", "d") - held("left", "a");
        int down = held("down", "s") - held("up", "w");
        double speed = pilots.get(entity).speed * (input.isDown("space") ? SPEED_WHILE_FIRING : 1);
        double distance = speed * kineo.delta() / Math.max(1, Math.hypot(right, down));

        Transform ship = transforms.get(entity);
        ship.x = within(ship.x + right * distance, kineo.width());
        ship.y = within(ship.y + down * distance, kineo.height());
        ship.rotation += (down * BANK_DEGREES - ship.rotation) * Math.min(1, 12 * kineo.delta());
    }

    private int held(String key, String twin) {
        return input.isDown(key) || input.isDown(twin) ? 1 : 0;
    }

    private static double within(double place, double size) {
        return Math.max(MARGIN, Math.min(size - MARGIN, place));
    }
}
