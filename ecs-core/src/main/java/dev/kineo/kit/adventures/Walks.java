package dev.kineo.kit.adventures;

import com.google.errorprone.annotations.CheckReturnValue;
import dev.kineo.Kineo;
import dev.kineo.action.Action;
import dev.kineo.action.Actions;
import dev.kineo.kit.adventures.Components.Facing;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;

/** The actions that walk, meant for a static import. Places are in pixels of the space of the walker's parent. */
@CheckReturnValue
public final class Walks {
    /** A walker's direction in degrees, clockwise from the right, from 0 up to 360. Setting it turns one that stands. */
    public static final Property HEADING = Property.of(
            "heading",
            (world, entity) -> Facing.of(world, entity),
            (world, entity, degrees) -> Walking.of(world).turn(Kineo.of(world).actor(entity), degrees));

    private Walks() {}

    /**
     * Takes its target along the shortest way inside its area, to a place or else as near to that as it can come. A later walk of
     * the same walker stops the whole action that this is part of.
     */
    public static Action walk(double x, double y) {
        return walkWithin(x, y, Double.MAX_VALUE);
    }

    /** The same, but the whole action stops where the walk ends, unless that is within so many pixels of the place. */
    public static Action walkWithin(double x, double y, double pixels) {
        if (!Double.isFinite(x) || !Double.isFinite(y) || !(pixels >= 0)) {
            throw new IllegalArgumentException(
                    "x and y must be finite, and pixels 0 or more, but they are %s, %s and %s".formatted(x, y, pixels));
        }
        return Actions.task(
                "walk", new Walk(null, Value.of(x), Value.of(y), Value.of(Math.min(pixels, Double.MAX_VALUE))));
    }
}
