package dev.kineo.demo.defence;

import static dev.kineo.action.Actions.*;
import static dev.kineo.demo.defence.Species.*;

import com.artemis.BaseSystem;
import com.artemis.annotations.Wire;
import dev.kineo.Kineo;
import dev.kineo.action.Action;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Sends the waves, and ends the game. */
final class WaveSystem extends BaseSystem {
    static final double INTERVAL = 28;

    @Wire
    private Kineo kineo;

    @Wire
    private Battle battle;

    @Wire
    private Art art;

    @Wire
    private CreepSystem creeps;

    private final Map<Species, Action> hatch = new EnumMap<>(Species.class);
    private List<Action> waves = List.of();

    int count() {
        return waves.size();
    }

    /** Sends the next wave. Each second that it comes early pays a coin. */
    void send() {
        if (battle.wave < count()) {
            battle.gold += (int) battle.countdown;
            battle.countdown = INTERVAL;
            battle.field.run(waves.get(battle.wave++)).tag("wave");
            kineo.play(art.horn, 0.4);
        }
    }

    @Override
    protected void initialize() {
        for (Species species : Species.values()) {
            // With a lasting name, a wave that is half out is saved like any other action.
            hatch.put(species, kineo.saves().named("hatch " + species, call(() -> creeps.hatch(species))));
        }
        waves = List.of(
                file(7, CRAB, 1.5),
                file(11, CRAB, 1.1),
                file(16, SHRIMP, 0.6),
                sequence(file(3, TURTLE, 2.2), file(9, CRAB, 0.9)),
                spawn(file(12, CRAB, 1.2), sequence(delay(6), file(14, SHRIMP, 0.5))),
                repeat(3, sequence(file(9, CRAB, 0.4), delay(2))),
                sequence(file(8, TURTLE, 1.4), file(12, SHRIMP, 0.4)),
                repeat(3, sequence(file(14, SHRIMP, 0.25), delay(2))),
                spawn(file(10, TURTLE, 1.6), file(22, CRAB, 0.7)),
                sequence(file(6, TURTLE, 1.5), delay(1), file(1, KING, 3), file(20, CRAB, 0.6)));
    }

    @Override
    protected void processSystem() {
        double lived = kineo.delta(battle.field.id());
        if (lived == 0 || battle.wave == 0) {
            return;
        }
        if (battle.lives <= 0) {
            kineo.scenes().overlay("lost");
        } else if (battle.wave < count()) {
            battle.countdown = Math.max(0, battle.countdown - lived);
            if (battle.countdown == 0) {
                send();
            }
        } else if (battle.field.actions().tagged("wave").count() == 0
                && kineo.all(Creep.class).isEmpty()) {
            battle.score += 500 * battle.lives;
            kineo.scenes().overlay("won");
        }
    }

    /** So many creeps in single file, so many seconds apart. */
    private Action file(int count, Species species, double gap) {
        return repeat(count, sequence(Objects.requireNonNull(hatch.get(species)), delay(gap)));
    }
}
