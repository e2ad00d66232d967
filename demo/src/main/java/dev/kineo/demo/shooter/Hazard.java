package dev.kineo.demo.shooter;

import com.artemis.Component;

/** Harms a flying ship that touches it. */
public final class Hazard extends Component {
    /** A marker. */
    public Hazard() {}
}
