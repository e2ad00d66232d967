package dev.kineo.demo.defence;

import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.scene.Frozen;

/** Lands the shots whose chase is over: they have arrived, or their target is gone. */
@All(Shot.class)
@Exclude(Frozen.class)
final class ShotSystem extends IteratingSystem {
    @Wire
    private Kineo kineo;

    @Wire
    private Art art;

    @Override
    protected void process(int entity) {
        Actor actor = kineo.actor(entity);
        Shot shot = actor.get(Shot.class);
        if (!shot.flight.isDone()) {
            return;
        }
        if (shot.splash > 0) {
            for (Actor creep : kineo.within(actor.x(), actor.y(), shot.splash, Creep.class)) {
                creep.get(Creep.class).hurt(shot.damage);
            }
            Bursts.show(kineo, art, actor, shot.splash, 0xffa040);
            kineo.play(art.boom, 0.3);
        } else if (shot.target.alive()) {
            shot.target.get(Creep.class).hurt(shot.damage);
        }
        actor.delete();
    }
}
