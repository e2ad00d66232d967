package dev.kineo.demo;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;
import dev.kineo.Kineo;
import dev.kineo.scene.Transform;

/** Rocks whatever has a {@link Swell}. It adds each step's change, so moves and turns that are running add to it. */
@All({Swell.class, Transform.class})
final class SwellSystem extends IteratingSystem {
    @Wire
    private Kineo kineo;

    @Wire
    private ComponentMapper<Swell> swells;

    @Wire
    private ComponentMapper<Transform> transforms;

    @Override
    protected void process(int entity) {
        Swell swell = swells.get(entity);
        double now = 2 * Math.PI * kineo.time() / swell.period;
        double before = 2 * Math.PI * (kineo.time() - kineo.delta()) / swell.period;
        Transform transform = transforms.get(entity);
        transform.y -= swell.height * (Math.sin(now) - Math.sin(before));
        // Slower than the rise and fall, so that the two drift in and out of step.
        transform.rotation += swell.roll * (Math.sin(0.7 * now) - Math.sin(0.7 * before));
    }
}
