package dev.kineo.demo.defence;

import com.artemis.Component;
import dev.kineo.action.ActionHandle;

/** A foe on the road. */
@SuppressWarnings("NullAway.Init") // Artemis and saves make it empty, and then fill it.
public final class Creep extends Component {
    Species species;
    double fullHealth;
    double health;
    /** The seconds for which frost still slows it. */
    double chill;

    ActionHandle walk;

    void hurt(double damage) {
        health -= Math.max(0, damage - species.armour);
    }
}
