package dev.kineo.demo.defence;

import com.artemis.Component;
import dev.kineo.Actor;
import dev.kineo.action.ActionHandle;

/** Flies after a creep. */
@SuppressWarnings("NullAway.Init") // Artemis and saves make it empty, and then fill it.
public final class Shot extends Component {
    Actor target;
    double damage;
    /** The radius within which it hurts every creep; 0 if it hurts only its target. */
    double splash;

    ActionHandle flight;
}
