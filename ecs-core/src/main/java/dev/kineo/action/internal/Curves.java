package dev.kineo.action.internal;

import dev.kineo.action.Ease;
import dev.kineo.scene.internal.PortableMath;
import dev.kineo.time.internal.Require;
import java.util.function.DoubleUnaryOperator;

/**
 * The formulas of the easings, in arithmetic that gives the same bits on every machine. A named easing is its place in
 * {@link Ease#NAMED}: after the linear one, each family has its In, Out and InOut.
 */
public final class Curves {
    public static final int LINEAR = 0;

    /** Stands for every easing that has no name. */
    public static final int UNNAMED = 31;

    private static final int SINE = 0,
            QUAD = 1,
            CUBIC = 2,
            QUART = 3,
            QUINT = 4,
            EXPO = 5,
            CIRC = 6,
            BACK = 7,
            ELASTIC = 8;
    private static final int IN = 0, OUT = 1, IN_OUT = 2;
    private static final double OVERSHOOT = 1.70158;

    /** Penner's in-and-out form overshoots further in each half, so that the whole does by a tenth. */
    private static final double OVERSHOOT_IN_OUT = OVERSHOOT * 1.525;

    private static final double WAVES = 1 / 0.3;
    private static final double BOUNCE_SPAN = 2.75;
    private static final int BEZIER_ROUNDS = 64;

    private Curves() {}

    /** A named easing at a progress between 0 and 1. */
    public static double at(int ease, double t) {
        if (ease == LINEAR) {
            return t;
        }
        int way = (ease - 1) % 3;
        double x = way == IN ? t : way == OUT ? 1 - t : fold(t);
        double y = switch ((ease - 1) / 3) {
            case SINE -> sine(x);
            case QUAD -> x * x;
            case CUBIC -> x * x * x;
            case QUART -> quart(x);
            case QUINT -> x * quart(x);
            case EXPO -> PortableMath.decay(x - 1);
            case CIRC -> circ(x);
            case BACK -> back(x, way == IN_OUT ? OVERSHOOT_IN_OUT : OVERSHOOT);
            case ELASTIC -> elastic(x, WAVES);
            default -> bounce(x);
        };
        return way == IN ? y : way == OUT ? 1 - y : unfold(t, y);
    }

    /**
     * The same for many, with the same bits. Each loop does one thing and takes no decision, so the processor works on
     * several numbers at once.
     */
    public static void at(int ease, double[] t, double[] y, int count) {
        int way = (ease - 1) % 3;
        switch (way) {
            case IN -> System.arraycopy(t, 0, y, 0, count);
            case OUT -> mirror(t, y, count);
            default -> {
                for (int i = 0; i < count; i++) y[i] = fold(t[i]);
            }
        }
        bend((ease - 1) / 3, way == IN_OUT ? OVERSHOOT_IN_OUT : OVERSHOOT, y, count);
        if (way == OUT) {
            mirror(y, y, count);
        } else if (way == IN_OUT) {
            for (int i = 0; i < count; i++) y[i] = unfold(t[i], y[i]);
        }
    }

    public static DoubleUnaryOperator mirror(DoubleUnaryOperator curve) {
        return t -> 1 - curve.applyAsDouble(1 - t);
    }

    public static DoubleUnaryOperator inOut(DoubleUnaryOperator in) {
        return t -> unfold(t, in.applyAsDouble(fold(t)));
    }

    public static DoubleUnaryOperator elastic(double period) {
        double waves = 1 / Require.positive("period", period);
        return t -> elastic(t, waves);
    }

    public static DoubleUnaryOperator power(double exponent) {
        return t -> StrictMath.pow(t, exponent);
    }

    public static DoubleUnaryOperator steps(int count) {
        return t -> Math.floor(t * count + 1e-9) / count;
    }

    /** Newton's method finds where the curve has the wanted x, and bisection takes over where that would leave the bracket. */
    public static DoubleUnaryOperator cubicBezier(double x1, double y1, double x2, double y2) {
        return t -> {
            double low = 0;
            double high = 1;
            double u = t;
            for (int round = 0; round < BEZIER_ROUNDS; round++) {
                double error = bezier(u, x1, x2) - t;
                if (Math.abs(error) < 1e-15) {
                    break;
                }
                low = error < 0 ? u : low;
                high = error < 0 ? high : u;
                double slope = 3 * ((1 - u) * (1 - u) * x1 + 2 * u * (1 - u) * (x2 - x1) + u * u * (1 - x2));
                double guess = u - error / slope;
                u = guess > low && guess < high ? guess : (low + high) / 2;
            }
            return bezier(u, y1, y2);
        };
    }

    private static void mirror(double[] from, double[] to, int count) {
        for (int i = 0; i < count; i++) to[i] = 1 - from[i];
    }

    private static void bend(int family, double overshoot, double[] x, int count) {
        switch (family) {
            case SINE -> {
                for (int i = 0; i < count; i++) x[i] = sine(x[i]);
            }
            case QUAD -> {
                for (int i = 0; i < count; i++) x[i] = x[i] * x[i];
            }
            case CUBIC -> {
                for (int i = 0; i < count; i++) x[i] = x[i] * x[i] * x[i];
            }
            case QUART -> {
                for (int i = 0; i < count; i++) x[i] = quart(x[i]);
            }
            case QUINT -> {
                for (int i = 0; i < count; i++) x[i] = x[i] * quart(x[i]);
            }
            case EXPO -> {
                for (int i = 0; i < count; i++) x[i] = PortableMath.decay(x[i] - 1);
            }
            case CIRC -> {
                for (int i = 0; i < count; i++) x[i] = circ(x[i]);
            }
            case BACK -> {
                for (int i = 0; i < count; i++) x[i] = back(x[i], overshoot);
            }
            case ELASTIC -> {
                for (int i = 0; i < count; i++) x[i] = elastic(x[i], WAVES);
            }
            default -> {
                for (int i = 0; i < count; i++) x[i] = bounce(x[i]);
            }
        }
    }

    /** Up to 1 at the middle, and down again. */
    private static double fold(double t) {
        return 1 - Math.abs(2 * t - 1);
    }

    /** The first half of a curve, or its mirror as the second. */
    private static double unfold(double t, double y) {
        return 0.5 + (Math.floor(2 * t) - 0.5) * (1 - y);
    }

    private static double sine(double t) {
        return 1 - PortableMath.cosTurns(t * 0.25);
    }

    private static double quart(double t) {
        return (t * t) * (t * t);
    }

    private static double circ(double t) {
        return 1 - Math.sqrt(1 - t * t);
    }

    private static double back(double t, double overshoot) {
        return t * t * ((overshoot + 1) * t - overshoot);
    }

    private static double elastic(double t, double waves) {
        return PortableMath.decay(t - 1) * PortableMath.cosTurns((t - 1) * waves);
    }

    /** Four parabolas of one shape, each a quarter as high as the last. */
    private static double bounce(double t) {
        double x = (1 - t) * BOUNCE_SPAN;
        double middle = x < 1 ? 0 : x < 2 ? 1.5 : x < 2.5 ? 2.25 : 2.625;
        double halfWidth = x < 1 ? 1 : x < 2 ? 0.5 : x < 2.5 ? 0.25 : 0.125;
        return halfWidth * halfWidth - (x - middle) * (x - middle);
    }

    private static double bezier(double u, double first, double second) {
        return 3 * u * (1 - u) * ((1 - u) * first + u * second) + u * u * u;
    }
}
