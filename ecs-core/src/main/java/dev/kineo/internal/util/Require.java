package dev.kineo.internal.util;

import com.google.errorprone.annotations.CanIgnoreReturnValue;

/** Refuses a bad argument at the call, by name. Each method returns the value that it has checked. */
public final class Require {
    private Require() {}

    public static double finite(String name, double value) {
        return check(Double.isFinite(value), name, "finite", value);
    }

    public static double notNegative(String name, double value) {
        return check(Double.isFinite(value) && value >= 0, name, "finite and 0 or more", value);
    }

    public static double positive(String name, double value) {
        return check(Double.isFinite(value) && value > 0, name, "finite and more than 0", value);
    }

    /** Microseconds of some timeline. Far beyond the clock's end, adding a duration would change nothing. */
    @CanIgnoreReturnValue
    public static double time(String name, double micros) {
        return check(Math.abs(micros) <= Micros.HORIZON, name, "within 285 years", micros);
    }

    public static int atLeast(String name, int least, int value) {
        if (value < least) {
            throw new IllegalArgumentException(name + " must be " + least + " or more, but is " + value);
        }
        return value;
    }

    private static double check(boolean holds, String name, String rule, double value) {
        if (!holds) {
            throw new IllegalArgumentException(name + " must be " + rule + ", but is " + value);
        }
        return value;
    }
}
