package dev.kineo.demo.shooter;

import com.artemis.Component;

/** Is drawn to a ship that comes near, and goes to its state {@code taken} on arrival. */
public final class Loot extends Component {
    /** A marker. */
    public Loot() {}
}
