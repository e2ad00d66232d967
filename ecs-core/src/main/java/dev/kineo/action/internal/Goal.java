package dev.kineo.action.internal;

import dev.kineo.internal.util.Require;
import dev.kineo.scene.Property;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.value.Constant;
import java.util.function.DoubleUnaryOperator;

/**
 * Where one property of a {@link Shift} goes.
 *
 * @param property what changes
 * @param way what the value means
 * @param value read as the leaf starts
 */
public record Goal(Property property, Way way, Value value) {
    public static Goal by(Property property, double change) {
        return of(property, Way.BY, change);
    }

    public static Goal to(Property property, double target) {
        return of(property, Way.TO, target);
    }

    public static Goal of(Property property, Way way, double value) {
        return new Goal(property, way, Value.of(Require.finite(property.name(), value)));
    }

    boolean isConstant() {
        return value instanceof Constant;
    }

    /** The value if it is known in advance, else NaN. */
    public double constant() {
        return value instanceof Constant known ? known.number() : Double.NaN;
    }

    Goal mirror(String leaf) {
        return switch (way) {
            case BY -> with(number -> -number);
            case TIMES -> {
                if (constant() == 0) {
                    throw new IllegalArgumentException(
                            leaf + " 0 has no reverse, since no factor undoes it; use scaleTo");
                }
                yield with(number -> 1 / number);
            }
            case TO, SHORTEST_TURN -> throw noMirror(leaf);
        };
    }

    public static IllegalArgumentException noMirror(String name) {
        return new IllegalArgumentException(
                name + " has no reverse, since it does not say where it came from; use a By leaf, or reverseTime");
    }

    private Goal with(DoubleUnaryOperator change) {
        Value given = value;
        return given instanceof Constant constant
                ? of(property, way, change.applyAsDouble(constant.number()))
                : new Goal(property, way, (world, owner) -> change.applyAsDouble(given.get(world, owner)));
    }

    /** How a value and the start give the target. */
    public enum Way {
        BY,
        TO,
        TIMES,
        /** To an angle by the shorter way round; a half turn keeps the sign of the difference. */
        SHORTEST_TURN;

        public double target(double from, double value) {
            if (this != SHORTEST_TURN) {
                return this == BY ? from + value : this == TO ? value : from * value;
            }
            double turns = (value - from) / 360;
            return value - 360 * Math.signum(turns) * Math.ceil(Math.abs(turns) - 0.5);
        }
    }
}
