package dev.kineo.demo.shooter;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;
import dev.kineo.scene.Frozen;
import dev.kineo.scene.Transform;

/** Turns foes along their splines. It runs after the actions, so it sees where they have got to in this step. */
@All({Heading.class, Transform.class})
@Exclude(Frozen.class)
final class HeadingSystem extends IteratingSystem {
    @Wire
    private ComponentMapper<Heading> headings;

    @Wire
    private ComponentMapper<Transform> transforms;

    @Override
    protected void process(int entity) {
        Heading heading = headings.get(entity);
        Transform at = transforms.get(entity);
        double dx = at.x - heading.lastX;
        double dy = at.y - heading.lastY;
        if (dx * dx + dy * dy > 0) {
            at.rotation = Math.toDegrees(Math.atan2(dy, dx));
        }
        heading.lastX = at.x;
        heading.lastY = at.y;
    }
}
