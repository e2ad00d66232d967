package dev.kineo.demo.defence;

import static dev.kineo.action.Actions.*;
import static dev.kineo.action.Ease.BACK_OUT;

import com.artemis.Component;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.input.Button;
import dev.kineo.input.Gesture;
import dev.kineo.input.PointerEvent;
import dev.kineo.render.Canvas;
import dev.kineo.render.Drawing;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the pointer does on the field: it builds towers, and selects one to upgrade or sell. */
final class Yard {
    /** How far a tower keeps from the middle of the road, and from another. */
    private static final double CLEARANCE = 50;

    private static final double REACH = 28;

    private final Kineo kineo;
    private final Battle battle;
    private final Art art;
    private final Choice choice;

    Yard(Kineo kineo, Battle battle, Art art) {
        this.kineo = kineo;
        this.battle = battle;
        this.art = art;
        choice = kineo.create().with(new Drawing(this::paint)).add(Choice.class);
        kineo.find("ground").orElseThrow().on(Gesture.CLICK, this::clicked);
    }

    /** Has the next click on the field build a weapon; or, if it would already, no longer. */
    void offer(Weapon weapon) {
        choice.placing = choice.placing == weapon ? null : weapon;
        choice.selected = null;
    }

    boolean isPlacing(Weapon weapon) {
        return choice.placing == weapon;
    }

    Optional<Tower> selected() {
        return selection().map(actor -> actor.get(Tower.class));
    }

    boolean canUpgrade(Tower tower) {
        return tower.level < Weapon.TOP_LEVEL && battle.gold >= tower.weapon.upgradeCost(tower.level);
    }

    void upgrade() {
        selection().filter(actor -> canUpgrade(actor.get(Tower.class))).ifPresent(actor -> {
            Tower tower = actor.get(Tower.class);
            pay(actor, tower.weapon.upgradeCost(tower.level++));
        });
    }

    static int refund(Tower tower) {
        return tower.worth * 7 / 10;
    }

    void sell() {
        selection().ifPresent(actor -> {
            battle.gold += refund(actor.get(Tower.class));
            Bursts.show(kineo, art, actor, 40, Panel.GOLD);
            kineo.play(art.pop);
            actor.delete();
        });
    }

    private void clicked(PointerEvent click) {
        Weapon weapon = choice.placing;
        Optional<Actor> under = kineo.nearest(click.x(), click.y(), REACH, Tower.class);
        if (weapon == null || under.isPresent() || click.button() != Button.MAIN) {
            choice.placing = null;
            choice.selected = click.button() == Button.MAIN ? under.orElse(null) : null;
        } else if (canBuild(weapon, click.x(), click.y())) {
            choice.placing = null;
            choice.selected = build(weapon, click.x(), click.y());
        }
    }

    private boolean canBuild(Weapon weapon, double x, double y) {
        return battle.gold >= weapon.cost
                && Defence.ROAD.distanceTo(x, y) >= CLEARANCE
                && kineo.nearestOrNull(x, y, CLEARANCE, Tower.class) == null
                && x > 90
                && x < Defence.FIELD_WIDTH - REACH
                && y > REACH
                && y < Defence.HEIGHT - REACH;
    }

    @CanIgnoreReturnValue
    Actor build(Weapon weapon, double x, double y) {
        Actor actor = kineo.create().parent(battle.field).at(x, y).z(1).size(64, 64);
        Tower tower = actor.add(Tower.class);
        tower.weapon = weapon;
        tower.turret = kineo.create().parent(actor).size(64, 64).picture(art.towers, 3, weapon.row);
        if (weapon == Weapon.FROST) {
            tower.turret.run(repeatForever(rotateBy(6, 360)));
        }
        pay(actor, weapon.cost);
        return actor;
    }

    private void pay(Actor actor, int cost) {
        Tower tower = actor.get(Tower.class);
        battle.gold -= cost;
        tower.worth += cost;
        actor.picture(art.towers, tower.level - 1, tower.weapon.row);
        // This runs by the scene's time, so that it plays in a pause too.
        kineo.run(targeted(actor.scale(0.6), scaleTo(0.3, 1).ease(BACK_OUT)));
        kineo.play(art.chime, 0.6);
    }

    private Optional<Actor> selection() {
        return Optional.ofNullable(choice.selected).filter(Actor::alive);
    }

    private void paint(Canvas canvas) {
        selection()
                .ifPresent(actor -> paintRange(
                        canvas, actor.x(), actor.y(), actor.get(Tower.class).range(), Panel.CREAM));
        Weapon weapon = choice.placing;
        double x = kineo.input().x();
        double y = kineo.input().y();
        if (weapon != null && x < Defence.FIELD_WIDTH) {
            boolean fits = canBuild(weapon, x, y);
            paintRange(canvas, x, y, weapon.range(1), fits ? 0x93e2d0 : 0xff6060);
            canvas.color(0xffffff, fits ? 0.9 : 0.4)
                    .picture(art.towers, 0, weapon.row, x - 32, y - 32, 64, 64)
                    .picture(art.towers, 3, weapon.row, x - 32, y - 32, 64, 64);
        }
    }

    private static void paintRange(Canvas canvas, double x, double y, double range, int color) {
        canvas.color(color, 0.12).circle(x, y, range).color(color, 0.7).ring(x, y, range, 2);
    }

    /** What the player is about. As a component it is in checkpoints; with no lasting name, it is in no save. */
    public static final class Choice extends Component {
        @Nullable
        Weapon placing;

        @Nullable
        Actor selected;
    }
}
