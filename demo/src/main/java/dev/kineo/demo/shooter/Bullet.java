package dev.kineo.demo.shooter;

import com.artemis.Component;

/** Damages the first {@link Hull} that it touches. */
public final class Bullet extends Component {
    /** A marker. */
    public Bullet() {}
}
