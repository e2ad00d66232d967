package dev.kineo.demo.shooter;

import static dev.kineo.action.Actions.*;

import com.artemis.Aspect;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;
import com.artemis.utils.IntBag;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.action.Action;
import dev.kineo.scene.Frozen;
import java.util.Map;

/** Spends bullets on the hulls that they touch. What a wreck looks like and scores is up to its kind. */
@All(Hull.class)
@Exclude(Frozen.class)
final class HitSystem extends IteratingSystem {
    private static final Action FLINCH = sequence(tintTo(0, 0xffa890), tintTo(0.1, 0xffffff));

    @Wire
    private Kineo kineo;

    @Wire
    private ComponentMapper<Hull> hulls;

    private EntitySubscription bullets;

    @Override
    protected void initialize() {
        bullets = world.getAspectSubscriptionManager().get(Aspect.all(Bullet.class));
    }

    @Override
    protected void process(int entity) {
        Actor foe = kineo.actor(entity);
        Hull hull = hulls.get(entity);
        IntBag ids = bullets.getEntities();
        for (int i = 0; i < ids.size() && hull.health() > 0; i++) {
            // Artemis goes on listing a bullet that an earlier foe has stopped, until this system ends.
            Actor bullet = kineo.actor(ids.get(i));
            if (bullet.alive() && bullet.overlaps(foe)) {
                foe.parent().orElseThrow().create("impact", Map.of("x", bullet.x() + 20, "y", bullet.y()));
                bullet.delete();
                hull.hits++;
                foe.run(FLINCH);
                if (hull.health() == 0) {
                    foe.state("wrecked");
                }
            }
        }
    }
}
