package dev.kineo.expr.internal;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Numbers as text shows them: plain decimals with a point, up to four places, and no trailing zeros. */
public final class Decimals {
    private static final int PLACES = 4;
    private static final double LARGEST_EXACT = 1e15;

    private Decimals() {}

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
