package dev.kineo.scene;

import com.artemis.Component;
import dev.kineo.internal.util.Require;

/**
 * Where an entity stands in its parent's space. It is skewed, then scaled, then rotated, about its pivot. Any system
 * may write these fields; a running move or turn adds its own change on top.
 */
public final class Transform extends Component {
    /** Where the pivot is, in pixels to the right. */
    public double x;

    /** Where the pivot is, in pixels down. */
    public double y;

    /** Degrees clockwise. */
    public double rotation;

    /** The factor along the entity's own x axis. */
    public double scaleX = 1;

    /** The factor along the entity's own y axis. */
    public double scaleY = 1;

    /** Degrees: x becomes {@code x + y * tan(skewX)}. */
    public double skewX;

    /** Degrees: y becomes {@code y + x * tan(skewY)}. */
    public double skewY;

    /** At the origin. */
    public Transform() {}

    /** At a place, in pixels. */
    public Transform(double x, double y) {
        this.x = Require.finite("x", x);
        this.y = Require.finite("y", y);
    }
}
