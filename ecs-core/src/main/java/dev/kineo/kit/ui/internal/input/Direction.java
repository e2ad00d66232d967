package dev.kineo.kit.ui.internal.input;

import dev.kineo.input.Pads;
import dev.kineo.kit.ui.Axis;
import dev.kineo.scene.Bounds;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A way in which an arrow moves the focus. */
enum Direction {
    LEFT(Axis.X, -1, "dpleft", "leftx"),
    RIGHT(Axis.X, 1, "dpright", "leftx"),
    UP(Axis.Y, -1, "dpup", "lefty"),
    DOWN(Axis.Y, 1, "dpdown", "lefty");

    /** How much more a miss to the side counts than the way ahead. */
    private static final double SIDEWAYS = 3;

    final Axis axis;
    final int sign;
    private final String button;
    private final String stick;

    Direction(Axis axis, int sign, String button, String stick) {
        this.axis = axis;
        this.sign = sign;
        this.button = button;
        this.stick = stick;
    }

    static @Nullable Direction ofKey(String key) {
        return Stream.of(values())
                .filter(way -> way.name().equalsIgnoreCase(key))
                .findFirst()
                .orElse(null);
    }

    static @Nullable Direction ofPad(String part) {
        return Stream.of(values())
                .filter(way -> part.equals(way.button) || part.equals(way.sign < 0 ? "-" + way.stick : way.stick))
                .findFirst()
                .orElse(null);
    }

    boolean isHeld(Pads pads) {
        return pads.plugged().stream()
                .anyMatch(pad -> pads.value(pad, button) != 0 || pads.value(pad, stick) * sign >= 0.5);
    }

    /** How far one box is from another this way; infinite unless both of its edges lie beyond the other's. */
    double distance(Bounds from, Bounds to) {
        Axis side = axis == Axis.X ? Axis.Y : Axis.X;
        if ((low(to, axis) - low(from, axis)) * sign <= 1e-6 || (high(to, axis) - high(from, axis)) * sign <= 1e-6) {
            return Double.POSITIVE_INFINITY;
        }
        double offCentre = Math.abs(low(to, side) + high(to, side) - low(from, side) - high(from, side)) / 2;
        double ahead = Math.abs(low(to, axis) + high(to, axis) - low(from, axis) - high(from, axis)) / 2;
        // The middles only settle ties, as between neighbours in a grid with no gaps.
        return gap(from, to, axis) + SIDEWAYS * gap(from, to, side) + (2 * offCentre + ahead) / 1000;
    }

    private static double gap(Bounds one, Bounds other, Axis axis) {
        return Math.max(0, Math.max(low(one, axis) - high(other, axis), low(other, axis) - high(one, axis)));
    }

    private static double low(Bounds box, Axis axis) {
        return axis == Axis.X ? box.left : box.top;
    }

    private static double high(Bounds box, Axis axis) {
        return axis == Axis.X ? box.right : box.bottom;
    }
}
