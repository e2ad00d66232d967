package dev.kineo.action.internal.ease;

import dev.kineo.action.Ease;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.internal.PortableMath;
import java.util.function.DoubleUnaryOperator;

/**
 * The formulas of the easings, in arithmetic that gives the same bits on every machine. A named easing is its place in
 * {@link Ease#NAMED}: after the linear one, each family has its In, Out and InOut.
 */
public final class Curves {
    public static final int LINEAR = 0;

    /** Stands for every easing that has no name. */
    public static final int UNNAMED = 31;

    private static final int IN = 0, OUT = 1, IN_OUT = 2;

    private static final int BEZIER_ROUNDS = 64;

    private Curves() {}

    /** A named easing at a progress between 0 and 1. */
    public static double at(int ease, double t) {
        if (ease == LINEAR) {
            return t;
        }
        int way = (ease - 1) % 3;
        double x = way == IN ? t : way == OUT ? 1 - t : fold(t);
        double y = EaseFamily.of(ease).at(x);
        return way == IN ? y : way == OUT ? 1 - y : unfold(t, y);
    }

    /**
     * The same for many, with the same bits. Each loop does one thing and takes no decision, so the processor works on
     * several numbers at once.
     */
    public static void at(int ease, double[] t, double[] y, double[] spare, int count) {
        int way = (ease - 1) % 3;
        switch (way) {
            case IN -> System.arraycopy(t, 0, y, 0, count);
            case OUT -> mirror(t, y, count);
            default -> fold(t, y, count);
        }
        EaseFamily.of(ease).bend(y, spare, count);
        if (way == OUT) {
            mirror(y, y, count);
        } else if (way == IN_OUT) {
            unfold(t, y, count);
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

    private static void fold(double[] t, double[] y, int count) {
        for (int i = 0; i < count; i++) y[i] = fold(t[i]);
    }

    private static void unfold(double[] t, double[] y, int count) {
        for (int i = 0; i < count; i++) y[i] = unfold(t[i], y[i]);
    }

    /** Up to 1 at the middle, and down again. */
    private static double fold(double t) {
        return 1 - Math.abs(2 * t - 1);
    }

    /** The first half of a curve, or its mirror as the second. */
    private static double unfold(double t, double y) {
        return 0.5 + (Math.floor(2 * t) - 0.5) * (1 - y);
    }

    private static double elastic(double t, double waves) {
        return PortableMath.decay(t - 1) * PortableMath.cosTurns((t - 1) * waves);
    }

    private static double bezier(double u, double first, double second) {
        return 3 * u * (1 - u) * ((1 - u) * first + u * second) + u * u * u;
    }
}
