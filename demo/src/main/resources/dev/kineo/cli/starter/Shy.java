package game;

import com.artemis.Component;

/** Makes an entity back away from the pointer. Main gives it a lasting name, so its fields are saved. */
public final class Shy extends Component {
    /** How near the pointer may come, in pixels. */
    public double distance = 120;

    /** In pixels a second. */
    public double speed;

    /** Artemis needs this. */
    public Shy() {}

    public Shy(double speed) {
        this.speed = speed;
    }
}
