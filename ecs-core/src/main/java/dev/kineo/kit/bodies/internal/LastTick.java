package dev.kineo.kit.bodies.internal;

import com.artemis.Component;
import dev.kineo.Actor;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Transform;
import java.util.List;
import java.util.Map;

/**
 * What the next tick needs to know of the last, for each entity that takes part and each ancestor of one. A load in the middle
 * of a tick so carries a rider as far, and keeps what is touching.
 */
public final class LastTick extends Component {
    /** Its transform and its box. They mean nothing while it is not {@link #known}. */
    double x;

    double y;
    double rotation;
    double scaleX;
    double scaleY;
    double skewX;
    double skewY;
    double left;
    double top;
    double right;
    double bottom;
    boolean known;
    /** The scene's time, in microseconds, at which it began to take part, until its first tick; and then -1. */
    long joined = -1;
    /** Whether it has been put somewhere since. */
    boolean placed;
    /** Whether its {@code solid} has been set to 0. */
    boolean passable;

    List<Touch> touches = List.of();
    /** The texts of the declarations that it was given, by their names. */
    Map<String, String> declared = Map.of();

    /** The names of those whose components play has taken away. */
    List<String> removed = List.of();

    boolean hasShapeOf(Transform transform, Bounds box) {
        return rotation == transform.rotation
                && scaleX == transform.scaleX
                && scaleY == transform.scaleY
                && skewX == transform.skewX
                && skewY == transform.skewY
                && left == box.left
                && top == box.top
                && right == box.right
                && bottom == box.bottom;
    }

    void set(Transform transform, Bounds box) {
        x = transform.x;
        y = transform.y;
        rotation = transform.rotation;
        scaleX = transform.scaleX;
        scaleY = transform.scaleY;
        skewX = transform.skewX;
        skewY = transform.skewY;
        left = box.left;
        top = box.top;
        right = box.right;
        bottom = box.bottom;
        known = true;
    }

    /** Its place is read no more. What that was when it last was read would only make two hashes differ. */
    void forget() {
        x = y = rotation = scaleX = scaleY = skewX = skewY = left = top = right = bottom = 0;
        known = false;
    }

    void get(Transform transform, Bounds box) {
        transform.x = x;
        transform.y = y;
        transform.rotation = rotation;
        transform.scaleX = scaleX;
        transform.scaleY = scaleY;
        transform.skewX = skewX;
        transform.skewY = skewY;
        box.left = left;
        box.top = top;
        box.right = right;
        box.bottom = bottom;
    }

    /**
     * Something that it touches. The rest says which sections that was for, since the other may be gone when it ends.
     *
     * @param named whether a section names that very object
     */
    record Touch(Actor other, List<String> tags, boolean named) {}
}
