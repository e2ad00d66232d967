package dev.kineo.kit.particles;

import java.math.BigDecimal;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/**
 * The numbers from which each particle draws its own, evenly. XML writes it as {@code 200..400}.
 *
 * @param from one end
 * @param to the other, which may be the same
 */
public record Range(double from, double to) {
    /** Refuses what is not finite. */
    public Range {
        if (!Double.isFinite(from) || !Double.isFinite(to)) {
            throw new IllegalArgumentException("a range must be finite, but is " + from + ".." + to);
        }
    }

    /** The same for every particle. */
    public static Range of(double value) {
        return new Range(value, value);
    }

    /** Anywhere between two numbers. */
    public static Range of(double from, double to) {
        return new Range(from, to);
    }

    /** As XML writes it. */
    @Override
    public String toString() {
        return DoubleStream.of(from, to)
                .distinct()
                .mapToObj(end -> BigDecimal.valueOf(end).stripTrailingZeros().toPlainString())
                .collect(Collectors.joining(".."));
    }

    double at(double share) {
        return from + (to - from) * share;
    }

    double least() {
        return Math.min(from, to);
    }

    double most() {
        return Math.max(from, to);
    }

    double largestMagnitude() {
        return Math.max(Math.abs(from), Math.abs(to));
    }
}
