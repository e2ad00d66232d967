package dev.kineo.demo.shooter;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;
import dev.kineo.Kineo;
import dev.kineo.scene.Frozen;
import dev.kineo.scene.Transform;

/** Moves bullets and orbs, and deletes those that have left the scene. */
@All({Thrust.class, Transform.class})
@Exclude(Frozen.class)
final class ThrustSystem extends IteratingSystem {
    private static final double MARGIN = 24;

    @Wire
    private Kineo kineo;

    @Wire
    private ComponentMapper<Thrust> thrusts;

    @Wire
    private ComponentMapper<Transform> transforms;

    @Override
    protected void process(int entity) {
        Transform at = transforms.get(entity);
        double distance = thrusts.get(entity).speed * kineo.delta();
        at.x += distance * Math.cos(Math.toRadians(at.rotation));
        at.y += distance * Math.sin(Math.toRadians(at.rotation));
        if (at.x < -MARGIN || at.y < -MARGIN || at.x > kineo.width() + MARGIN || at.y > kineo.height() + MARGIN) {
            world.delete(entity);
        }
    }
}
