package dev.kineo.demo.shooter;

import com.artemis.Component;

/** The player's ship, which the keys steer. */
public final class Pilot extends Component {
    /** In pixels a second. */
    public double speed = 560;

    /** At the usual speed. */
    public Pilot() {}
}
