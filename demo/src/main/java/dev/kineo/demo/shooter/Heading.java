package dev.kineo.demo.shooter;

import com.artemis.Component;

/** Turns the entity's nose the way that it moves, whatever moves it. */
public final class Heading extends Component {
    /** Where it was a step ago; NaN before its first. */
    public double lastX = Double.NaN;

    /** Where it was a step ago. */
    public double lastY;

    /** Yet to move. */
    public Heading() {}
}
