package dev.kineo.scene.internal;

/**
 * Functions that give the same bits on every processor and JVM, which those of {@link Math} do not promise. Each is a
 * short polynomial, fitted at Chebyshev nodes, in plain multiplications and additions. {@link StrictMath} would serve
 * too, but on Java 17 it is several times slower.
 */
public final class PortableMath {
    private PortableMath() {}

    /** The cosine of so many whole turns, to within 5e-16. */
    public static double cosTurns(double turns) {
        return sinOfAQuarter(0.25 - Math.abs(turns - Math.rint(turns)));
    }

    /** Exactly 0, 1 or -1 at each quarter turn. */
    public static double cosDegrees(double degrees) {
        double turns = degrees / 360;
        double part = 0.25 - Math.abs(turns - Math.rint(turns));
        return Math.abs(part) == 0.25 ? 4 * part : sinOfAQuarter(part);
    }

    /** Exactly 0, 1 or -1 at each quarter turn. */
    public static double sinDegrees(double degrees) {
        return cosDegrees(degrees - 90);
    }

    /** Large, and not infinite, at a quarter turn. */
    public static double tanDegrees(double degrees) {
        double cos = cosDegrees(degrees);
        return sinDegrees(degrees) / (cos == 0 ? 0x1p-54 : cos);
    }

    /** Two to the power of ten times a number from -1 to 0, to within 3e-13 of itself. */
    public static double decay(double x) {
        return sixteenthPower(rootOfDecay(x));
    }

    /** The sixteenth root of {@link #decay}, which is much flatter. */
    public static double rootOfDecay(double x) {
        double x2 = x * x;
        double x4 = x2 * x2;
        return (0.9999999999999907 + 0.4332169878484573 * x)
                + x2 * (0.09383847924061657 + 0.013550807364841117 * x)
                + x4
                        * ((0.0014676078906305347 + 0.00012715249092422855 * x)
                                + x2 * (9.17053573396001e-06 + 5.574434685419292e-07 * x)
                                + x4 * 2.480623319542592e-08);
    }

    public static double sixteenthPower(double x) {
        double square = x * x;
        double fourth = square * square;
        double eighth = fourth * fourth;
        return eighth * eighth;
    }

    /** The sine of at most a quarter turn either way. */
    private static double sinOfAQuarter(double turns) {
        double s = turns * turns;
        double s2 = s * s;
        return turns
                * ((6.283185307179585 - 41.341702240398284 * s)
                        + s2 * (81.60524927557977 - 76.70585968962867 * s)
                        + s2
                                * s2
                                * ((42.05868995395094 - 15.09450614073429 * s)
                                        + s2 * (3.817365633469135 - 0.6925067010720717 * s)));
    }
}
