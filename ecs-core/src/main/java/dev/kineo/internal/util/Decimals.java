package dev.kineo.internal.util;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Numbers as authors see them: shown with a point and up to four places, and equal within a billionth. */
public final class Decimals {
    private static final int PLACES = 4;
    private static final double TOLERANCE = 1e-9;
    private static final double LARGEST_EXACT = 1e15;

    private Decimals() {}

    /** Whether two numbers count as equal. Ten times 0.1 misses 1 by a rounding error, which no author can see. */
    public static boolean same(double a, double b) {
        return a == b || Math.abs(a - b) <= TOLERANCE;
    }

    /** The whole number that a value counts as equal to, or else the value. */
    public static double snap(double value) {
        double whole = Math.rint(value);
        return same(value, whole) ? whole : value;
    }

    /** Whether a value counts as other than 0. */
    public static boolean isTrue(double value) {
        return !same(value, 0);
    }

    public static String plain(double value) {
        return append(new StringBuilder(), value).toString();
    }

    /** A whole number allocates nothing. */
    public static StringBuilder append(StringBuilder out, double value) {
        if (value == Math.rint(value) && Math.abs(value) < LARGEST_EXACT) {
            return out.append((long) value);
        }
        if (!Double.isFinite(value)) {
            return out.append(value);
        }
        return out.append(BigDecimal.valueOf(value)
                .setScale(PLACES, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString());
    }
}
