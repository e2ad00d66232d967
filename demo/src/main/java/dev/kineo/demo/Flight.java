package dev.kineo.demo;

import com.artemis.Component;
import org.joml.Vector2d;

/** Makes its entity a member of the flock. */
public final class Flight extends Component {
    /** Pixels a second. */
    final Vector2d velocity = new Vector2d();

    /** At a standstill. */
    public Flight() {}

    Flight(double x, double y) {
        velocity.set(x, y);
    }
}
