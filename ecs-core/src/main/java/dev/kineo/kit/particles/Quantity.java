package dev.kineo.kit.particles;

import java.util.Locale;

/** The numbers of a {@link ParticleStyle}, in Java's units. Each has its own stream of random numbers, by its ordinal: add new ones last. */
@SuppressWarnings("ImmutableEnumChecker") // A range is immutable.
enum Quantity {
    LIFE("life", 1, -1, 0.001, 600),
    X("x", 0, 0),
    Y("y", 0, 0),
    SPEED("speed", 100, 1),
    ANGLE("angle", 0, 0),
    SPREAD("spread", 0, 0, 0, 360),
    GRAVITY("gravity", 0, 2),
    BRAKE("brake", 0, 0, 0, 1),
    SIZE("size", 0, 0, 0, Quantity.LARGEST),
    END_SIZE("endSize", 0, 0, 0, Quantity.LARGEST),
    ALPHA("al", 1, 0, 0, 1),
    END_ALPHA("endAl", 0, 0, 0, 1),
    ROTATION("rot", 0, 0),
    SPIN("spin", 0, 1),
    END_SPIN("endSpin", 0, 1);

    /** Keeps all that is worked out from them well within a float. */
    private static final double LARGEST = 1e7;

    final String attribute;

    final Range usual;

    /** What XML's number is multiplied by, since that counts in milliseconds. */
    final double fromXml;

    final double least;
    final double most;

    Quantity(String attribute, double usual, int perTime) {
        this(attribute, usual, perTime, -LARGEST, LARGEST);
    }

    Quantity(String attribute, double usual, int perTime, double least, double most) {
        this.attribute = attribute;
        this.usual = Range.of(usual);
        this.least = least;
        this.most = most;
        fromXml = perTime < 0 ? 0.001 : perTime == 0 ? 1 : perTime == 1 ? 1e3 : 1e6;
    }

    void check(Range range) {
        if (!allows(range)) {
            throw new IllegalArgumentException("%s must be from %s to %s, but is %s"
                    .formatted(name().toLowerCase(Locale.ROOT).replace('_', ' '), least, most, range));
        }
    }

    boolean allows(Range range) {
        return range.least() >= least && range.most() <= most;
    }
}
