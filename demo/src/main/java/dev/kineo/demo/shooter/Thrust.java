package dev.kineo.demo.shooter;

import com.artemis.Component;

/** Flies straight on, the way that the entity is turned, until it has left the scene. */
public final class Thrust extends Component {
    /** In pixels a second. */
    public double speed;

    /** Standing still. */
    public Thrust() {}

    /** At so many pixels a second. */
    public Thrust(double speed) {
        this.speed = speed;
    }
}
