package dev.kineo.kit.particles;

import java.util.Locale;
import java.util.Optional;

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
    private final double fromXml;

    private final double least;
    private final double most;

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
            throw new IllegalArgumentException("%s must be within %s, but is %s"
                    .formatted(name().toLowerCase(Locale.ROOT).replace('_', ' '), Range.of(least, most), range));
        }
    }

    /** In Java's units; empty if it is out of bounds. */
    Optional<Range> fromXml(Range written) {
        return written.largestMagnitude() > LARGEST
                ? Optional.empty()
                : Optional.of(Range.of(written.from() * fromXml, written.to() * fromXml))
                        .filter(this::allows);
    }

    /** The end of a sentence that begins with its attribute. */
    String refusal(Range written) {
        return "is %s, which is out of bounds; keep it within %s"
                .formatted(written, Range.of(least / fromXml, most / fromXml));
    }

    private boolean allows(Range range) {
        return range.least() >= least && range.most() <= most;
    }
}
