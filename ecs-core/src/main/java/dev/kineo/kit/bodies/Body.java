package dev.kineo.kit.bodies;

import com.artemis.Component;
import dev.kineo.KineoModule;
import dev.kineo.scene.Property;
import java.util.List;

/**
 * Makes an entity's upright box move on ticks, and stop at solids. Lengths are pixels of its parent's space, and times are
 * seconds. Any code may write the fields; outside a system, get the component anew with {@code Actor.get}, which wakes it.
 */
@KineoModule.Needs(Bodies.class)
public final class Body extends Component {
    /** {@link #vx}, for actions. */
    public static final Property VX =
            Property.of("Body.vx", Body.class, body -> body.vx, (body, value) -> body.vx = value);
    /** {@link #vy}, for actions. */
    public static final Property VY =
            Property.of("Body.vy", Body.class, body -> body.vy, (body, value) -> body.vy = value);

    /** Its own speed to the right. What carries or pushes it is no part of that. */
    public double vx;
    /** Its own speed downwards, which is 0 while it stands or walks. */
    public double vy;
    /** Its acceleration downwards. */
    public double gravity;
    /** The fastest that it falls. */
    public double maxVy = Double.POSITIVE_INFINITY;
    /** The share of its speed into a solid with which it comes back, from 0 to 1. */
    public double bounce;
    /** In t seconds its speed falls to e^(-damping * t) of what it was. */
    public double damping;
    /** The tags of the solids that stop it. With none, all do. */
    public List<String> hits = List.of();

    /** Whether a floor stopped it in the last tick. Like the other flags, it is only to be read. */
    public boolean onFloor;
    /** Whether a wall did, or a slope of over 50 degrees. */
    public boolean onWall;
    /** Whether a ceiling did. */
    public boolean onCeiling;
    /** Whether a solid has left it no room, and is passing over it. */
    public boolean crushed;

    /** At rest, with no gravity. */
    public Body() {}

    /** At a speed, under a gravity. */
    public Body(double vx, double vy, double gravity) {
        this.vx = vx;
        this.vy = vy;
        this.gravity = gravity;
    }
}
