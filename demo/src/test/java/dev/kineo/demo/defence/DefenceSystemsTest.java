package dev.kineo.demo.defence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.artemis.BaseSystem;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.action.Actions;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each system in a world with little else. The road begins at -40, 120, and runs right. */
class DefenceSystemsTest {
    private final Battle battle = new Battle();
    private final Art art = new Art();
    private final CreepSystem creeps = new CreepSystem();

    @Test
    void aCreepThatDiesPaysAndOneThatGetsThroughCostsLives() {
        Kineo kineo = world();
        creeps.hatch(Species.TURTLE);
        creeps.hatch(Species.CRAB).get(Creep.class).health = 0;
        kineo.step(Defence.ROAD.length() / Species.TURTLE.speed - 0.1);
        assertThat(List.of(battle.gold, battle.score, battle.lives)).containsExactly(228, 80, 10);
        kineo.step(1);
        assertThat(battle.lives).isEqualTo(8);
        assertThat(battle.field.children()).isEmpty();
    }

    @Test
    void aTowerFiresAtTheCreepInRangeThatHasComeFurthest() {
        Kineo kineo = world(new TowerSystem());
        creeps.hatch(Species.TURTLE);
        Actor first = creeps.hatch(Species.CRAB);
        creeps.hatch(Species.SHRIMP);
        kineo.step(3);
        yard(kineo).build(Weapon.HARPOON, 150, 180);
        kineo.step(0.6);
        assertThat(kineo.all(Shot.class))
                .extracting(shot -> shot.get(Shot.class).target)
                .containsExactly(first, first);
    }

    @Test
    void frostsHalveTheSpeedHoweverManyThereAre() {
        Kineo kineo = world(new TowerSystem());
        Actor crab = creeps.hatch(Species.CRAB);
        yard(kineo).build(Weapon.FROST, 0, 170);
        yard(kineo).build(Weapon.FROST, 0, 70);
        kineo.step(1);
        assertThat(crab.x()).isCloseTo(-40 + Species.CRAB.speed / 2, within(0.5));
    }

    @Test
    void aMortarHurtsAllNearWhereItLandsAndAHarpoonOnlyItsTarget() {
        Kineo kineo = world(new ShotSystem());
        List<Actor> row = IntStream.of(0, 40, 100)
                .mapToObj(x -> creeps.hatch(Species.CRAB).paused(true).at(x, 0))
                .toList();
        for (int splash : new int[] {0, 50}) {
            Actor actor = kineo.create().parent(battle.field).at(0, 100);
            Shot shot = actor.add(Shot.class);
            shot.target = row.get(0);
            shot.damage = 10;
            shot.splash = splash;
            shot.flight = actor.run(Actions.chase(shot.target, 200));
        }
        kineo.step(1);
        assertThat(row).extracting(crab -> crab.get(Creep.class).health).containsExactly(26.0, 36.0, 46.0);
        assertThat(kineo.all(Shot.class)).isEmpty();
    }

    @Test
    void aShellTakesItsArmourOffEachHit() {
        world();
        Creep turtle = creeps.hatch(Species.TURTLE).get(Creep.class);
        turtle.hurt(4);
        turtle.hurt(10);
        assertThat(turtle.fullHealth - turtle.health).isEqualTo(4);
    }

    @Test
    void theFirstWaveWaitsAndTheNextComesByItselfOrEarlyForGold() {
        WaveSystem waves = new WaveSystem();
        Kineo kineo = world(waves);
        kineo.step(40);
        assertThat(kineo.all(Creep.class)).isEmpty();
        waves.send();
        kineo.step(WaveSystem.INTERVAL + 0.5);
        assertThat(kineo.all(Creep.class)).hasSize(7 + 1);
        waves.send();
        assertThat(List.of(battle.wave, battle.gold)).containsExactly(3, 220 + 27);
    }

    @Test
    void aRefreshIsAppliedInEachStep() {
        Kineo kineo = world(new RefreshSystem());
        Actor actor = kineo.create();
        actor.add(Refresh.class).rule = self -> self.x(self.x() + 1);
        kineo.step(0.1);
        assertThat(actor.x()).isEqualTo(12);
    }

    @CanIgnoreReturnValue
    private Kineo world(BaseSystem... systems) {
        Kineo kineo = Defence.wire(Kineo.builder(), battle, art)
                .with(systems)
                .with(creeps)
                .build();
        kineo.create().name("ground");
        battle.begin(kineo.create());
        return kineo;
    }

    private Yard yard(Kineo kineo) {
        return new Yard(kineo, battle, art);
    }
}
