package game;

import com.artemis.ComponentMapper;
import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import com.artemis.systems.IteratingSystem;
import dev.kineo.Kineo;
import dev.kineo.scene.Frozen;
import dev.kineo.scene.Transform;

/** An ordinary Artemis system. Artemis fills in its fields. */
@All({Shy.class, Transform.class})
@Exclude(Frozen.class)
public final class ShySystem extends IteratingSystem {
    private ComponentMapper<Shy> shy;
    private ComponentMapper<Transform> transforms;
    private Kineo kineo;

    @Override
    protected void process(int entity) {
        Transform at = transforms.get(entity);
        double dx = at.x - kineo.input().x();
        double dy = at.y - kineo.input().y();
        double distance = Math.sqrt(dx * dx + dy * dy);
        if (distance > 0 && distance < shy.get(entity).distance) {
            double step = shy.get(entity).speed * kineo.delta(entity) / distance;
            at.x = Math.max(0, Math.min(kineo.width(), at.x + dx * step));
            at.y = Math.max(0, Math.min(kineo.height(), at.y + dy * step));
        }
    }
}
