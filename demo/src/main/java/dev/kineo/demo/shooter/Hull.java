package dev.kineo.demo.shooter;

import com.artemis.Component;

/** Can be shot down, which sends the entity to its state {@code wrecked}. */
public final class Hull extends Component {
    /** How many bullets it can take when new. */
    public double strength;

    /** How many it has taken. */
    public int hits;

    /** One bullet is enough. */
    public Hull() {
        this(1);
    }

    /** Takes so many bullets. */
    public Hull(double strength) {
        this.strength = strength;
    }

    /** The share of its strength that is left, from 0 to 1. */
    public double health() {
        return Math.max(0, 1 - hits / strength);
    }
}
