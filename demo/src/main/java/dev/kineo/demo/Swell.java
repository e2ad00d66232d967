package dev.kineo.demo;

import com.artemis.Component;

/** Makes its entity ride the waves. In a scene it is written {@code <sea-swell height roll period/>}. */
public final class Swell extends Component {
    /** Pixels from rest to the crest. */
    double height;

    /** Degrees to either side. */
    double roll;

    /** Seconds from crest to crest. */
    double period = 1;

    /** A calm. */
    public Swell() {}

    Swell(double height, double roll, double period) {
        this.height = height;
        this.roll = roll;
        this.period = period;
    }
}
