package dev.kineo.kit.particles;

import java.util.List;

/** What a particle draws at its birth, in the form in which it is quickest to use, and the numbers of its style that that follows from. */
@SuppressWarnings("ImmutableEnumChecker") // The lists cannot be changed.
enum Trait {
    X(Quantity.X),
    Y(Quantity.Y),
    VX(Quantity.SPEED, Quantity.ANGLE, Quantity.SPREAD),
    VY(Quantity.SPEED, Quantity.ANGLE, Quantity.SPREAD),
    HALF_GRAVITY(Quantity.GRAVITY),
    HALF_BRAKE(Quantity.BRAKE),

    /** One over its life in seconds. */
    AGEING(Quantity.LIFE),

    SCALE(Quantity.SIZE),
    SCALE_CHANGE(Quantity.SIZE, Quantity.END_SIZE),
    ALPHA(Quantity.ALPHA),
    ALPHA_CHANGE(Quantity.ALPHA, Quantity.END_ALPHA),

    /** In whole turns. */
    TURN(Quantity.ROTATION, Quantity.ANGLE, Quantity.SPREAD),

    SPIN(Quantity.SPIN),

    /** How much further it would turn in its life if it had its last spin from the start. */
    SPIN_CHANGE(Quantity.SPIN, Quantity.END_SPIN, Quantity.LIFE);

    private final List<Quantity> sources;

    Trait(Quantity... sources) {
        this.sources = List.of(sources);
    }

    /** Whether the particles of a style may differ in it. */
    boolean varies(StyleData style) {
        if (this == SPIN_CHANGE && !style.has(Quantity.END_SPIN)) {
            return false;
        }
        return (this == TURN && !style.is(StyleFlag.ALIGNED) ? List.of(Quantity.ROTATION) : sources)
                .stream().anyMatch(source -> {
                    Range range = style.range(source);
                    return source == Quantity.SPREAD ? range.most() > 0 : range.from() != range.to();
                });
    }
}
