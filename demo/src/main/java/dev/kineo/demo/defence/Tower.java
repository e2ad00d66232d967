package dev.kineo.demo.defence;

import com.artemis.Component;
import dev.kineo.Actor;

/** Fires at creeps. */
@SuppressWarnings("NullAway.Init") // Artemis and saves make it empty, and then fill it.
public final class Tower extends Component {
    Weapon weapon;
    int level = 1;
    /** All that it has cost. */
    int worth;
    /** The seconds until it can fire again. */
    double reload;

    Actor turret;

    double range() {
        return weapon.range(level);
    }
}
