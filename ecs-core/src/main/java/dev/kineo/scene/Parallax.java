package dev.kineo.scene;

import com.artemis.Component;
import dev.kineo.internal.util.Require;

/**
 * Makes an entity scroll more slowly or quickly than its parent, on each axis, wherever the camera is above it. While the
 * origin is in the middle of the view nothing is displaced. The factors of entities that lie one inside another multiply.
 * Only where the entity is drawn and hit changes, not its {@link Transform}.
 */
public final class Parallax extends Component {
    /** 1 goes with the parent, 0.5 scrolls half as fast, and 0 stands still on screen. */
    public double factorX = 1;

    /** The same for y. */
    public double factorY = 1;

    /** Pixels in the parent's space. */
    public double originX;

    /** Pixels in the parent's space. */
    public double originY;

    /** With no effect. */
    public Parallax() {}

    /** With factors, and an origin in the parent's space. */
    public Parallax(double factorX, double factorY, double originX, double originY) {
        this.factorX = Require.finite("factorX", factorX);
        this.factorY = Require.finite("factorY", factorY);
        this.originX = Require.finite("originX", originX);
        this.originY = Require.finite("originY", originY);
    }
}
