package dev.kineo.internal.util;

/** Conversions to and from the clock's unit. */
public final class Micros {
    public static final double PER_SECOND = 1e6;

    private static final double NOISE = 1e-4;

    /** The clock's last microsecond, 285 years on: up to here a double holds every whole number. */
    public static final long HORIZON = 1L << 53;

    private Micros() {}

    /** Keeps a real fraction of a microsecond, so thirds of a second add up, but not the noise of binary fractions. */
    public static double of(double seconds) {
        double micros = seconds * PER_SECOND;
        double whole = Math.rint(micros);
        return Math.abs(micros - whole) < NOISE ? whole : micros;
    }

    public static double toSeconds(double micros) {
        return micros / PER_SECOND;
    }

    public static double toSeconds(long micros) {
        return (double) micros / PER_SECOND;
    }

    public static double wholeSeconds(double seconds) {
        return Math.rint(seconds * PER_SECOND) / PER_SECOND;
    }
}
