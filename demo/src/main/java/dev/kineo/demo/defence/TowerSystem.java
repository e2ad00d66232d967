package dev.kineo.demo.defence;

import static dev.kineo.action.Actions.*;
import static dev.kineo.action.Ease.QUAD_OUT;

import com.artemis.annotations.All;
import com.artemis.annotations.Exclude;
import com.artemis.annotations.Wire;
import com.artemis.systems.IteratingSystem;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.action.Action;
import dev.kineo.scene.Frozen;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Each tower aims at the creep in its range that has come furthest, and fires when it has reloaded. */
@All(Tower.class)
@Exclude(Frozen.class)
final class TowerSystem extends IteratingSystem {
    private static final double CHILL = 1.55;
    private static final Action RECOIL =
            sequence(scaleTo(0.04, 0.8, 1.1), scaleTo(0.25, 1).ease(QUAD_OUT));
    private static final Comparator<Actor> BY_PROGRESS =
            Comparator.comparingDouble(creep -> creep.get(Creep.class).walk.progress());

    @Wire
    private Kineo kineo;

    @Wire
    private Battle battle;

    @Wire
    private Art art;

    private final List<Actor> inRange = new ArrayList<>();

    @Override
    protected void process(int entity) {
        Actor actor = kineo.actor(entity);
        Tower tower = actor.get(Tower.class);
        double lived = kineo.delta(entity);
        // What is left over from a step is kept, so that it fires as often at any speed.
        tower.reload = Math.max(0, tower.reload) - lived;
        if (lived == 0
                || kineo.within(actor.x(), actor.y(), tower.range(), Creep.class, inRange)
                        .isEmpty()) {
            return;
        }
        Actor first = Collections.max(inRange, BY_PROGRESS);
        if (tower.weapon != Weapon.FROST) {
            tower.turret.face(first);
        }
        if (tower.reload <= 0) {
            tower.reload += tower.weapon.reload;
            tower.turret.run(RECOIL);
            switch (tower.weapon) {
                case HARPOON -> shoot(actor, first, 520, 0);
                case MORTAR -> shoot(actor, first, 260, 56);
                case FROST -> freeze(actor, tower);
            }
        }
    }

    private void shoot(Actor from, Actor target, double speed, double splash) {
        Tower tower = from.get(Tower.class);
        Actor actor = kineo.create()
                .parent(battle.field)
                .at(from.x(), from.y())
                .z(1)
                .size(64, 64)
                .picture(art.towers, 4, tower.weapon.row);
        Shot shot = actor.face(target).add(Shot.class);
        shot.target = target;
        shot.damage = tower.weapon.damage(tower.level);
        shot.splash = splash;
        shot.flight = actor.run(chaseFacing(target, speed));
        kineo.play(art.twang, 0.25);
    }

    private void freeze(Actor from, Tower tower) {
        Bursts.show(kineo, art, from, tower.range(), 0x3f7fb0);
        for (Actor actor : inRange) {
            Creep creep = actor.get(Creep.class);
            creep.hurt(tower.weapon.damage(tower.level));
            // Timed scales multiply, so two frosts at once would all but stop it.
            if (creep.chill == 0) {
                creep.chill = CHILL;
                actor.timeScaleFor(CHILL, 0.5);
            }
        }
    }
}
