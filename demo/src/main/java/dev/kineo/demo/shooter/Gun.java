package dev.kineo.demo.shooter;

import com.artemis.Component;

/** Fires bullets while the space bar is held. */
public final class Gun extends Component {
    /** Bullets a second. */
    public double rate = 50;

    /** How much of the next bullet is ready, from 0 to 1. */
    public double charge;

    /** How many it has fired. */
    public int fired;

    /** At the usual rate. */
    public Gun() {}
}
