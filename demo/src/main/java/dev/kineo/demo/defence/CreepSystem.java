package dev.kineo.demo.defence;

import static dev.kineo.action.Actions.*;
import static dev.kineo.action.Ease.*;

import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.render.Canvas;
import dev.kineo.render.Drawing;
import dev.kineo.scene.Frozen;

/** The life of a creep: it hatches, thaws, and dies or gets through. Its walk is an action. */
@All(Creep.class)
@Exclude(Frozen.class)
final class CreepSystem extends IteratingSystem {
    /** How much tougher each wave is than the first, for each one before it. */
    private static final double GROWTH = 0.3;

    @Wire
    private Kineo kineo;

    @Wire
    private Battle battle;

    @Wire
    private Art art;

    private final Drawing healthBar = new Drawing(this::paintHealth);

    @CanIgnoreReturnValue
    Actor hatch(Species species) {
        Actor actor = kineo.create()
                .parent(battle.field)
                .size(species.size, species.size)
                .picture(art.creeps, 0, species.row);
        actor.run(repeatForever(animate(28 / species.speed, art.creeps, species.row, 0, 3)));
        kineo.create()
                .parent(actor)
                .y(-0.45 * species.size)
                .upright(true)
                .raised(true)
                .with(healthBar);

        Creep creep = actor.add(Creep.class);
        creep.species = species;
        creep.fullHealth = species.health * (1 + GROWTH * Math.max(0, battle.wave - 1));
        creep.health = creep.fullHealth;
        creep.walk = actor.run(alongFacing(Defence.ROAD, species.speed));
        return actor;
    }

    @Override
    protected void initialize() {
        kineo.saves().named("health bar", healthBar);
    }

    @Override
    protected void process(int entity) {
        Actor actor = kineo.actor(entity);
        Creep creep = actor.get(Creep.class);
        creep.chill = Math.max(0, creep.chill - kineo.delta(battle.field.id()));
        actor.color(creep.chill > 0 ? 0x7fc8ff : 0xffffff);
        if (creep.health <= 0) {
            die(actor, creep.species);
        } else if (creep.walk.isDone()) {
            battle.lives = Math.max(0, battle.lives - creep.species.harm);
            Bursts.show(kineo, art, actor, 90, 0xff5050);
            kineo.play(art.boom);
            actor.delete();
        }
    }

    private void die(Actor actor, Species species) {
        battle.gold += species.bounty;
        battle.score += 10 * species.bounty;
        Bursts.show(kineo, art, actor, species.size / 2, Panel.CREAM);
        Panel.label(kineo, battle.field, actor.x(), actor.y(), 18, Panel.GOLD)
                .z(3)
                .text("+" + species.bounty)
                .run(sequence(
                        spawn(moveBy(0.9, 0, -36).ease(CUBIC_OUT), fadeOut(0.9).ease(CUBIC_IN)), removeSelf()));
        kineo.play(art.pop, 0.5);
        actor.delete();
    }

    private void paintHealth(Canvas canvas) {
        Creep creep = kineo.actor(canvas.entity()).parent().orElseThrow().get(Creep.class);
        double share = creep.health / creep.fullHealth;
        double width = 0.6 * creep.species.size;
        if (share < 1) {
            canvas.color(0x12122e, 0.8)
                    .roundedRect(-width / 2 - 1, -3.5, width + 2, 7, 3.5)
                    .color(share > 0.35 ? 0x93e2d0 : 0xf4836b)
                    .roundedRect(-width / 2, -2.5, width * share, 5, 2.5);
        }
    }
}
