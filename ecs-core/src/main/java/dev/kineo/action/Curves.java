package dev.kineo.action;

import dev.kineo.time.internal.Require;
import java.util.function.DoubleUnaryOperator;

/** The formulas of the easings. Each takes 0 to 0 and 1 to 1, or nearly so. */
final class Curves {
    static final double BACK = 1.70158;

    /** Penner's in-and-out form overshoots further in each half, so that the whole does by a tenth. */
    static final double BACK_IN_OUT = BACK * 1.525;

    static final double ELASTIC_PERIOD = 0.3;

    private static final double BOUNCE_SPAN = 2.75;
    private static final int BEZIER_ROUNDS = 48;

    private Curves() {}

    static DoubleUnaryOperator mirror(DoubleUnaryOperator curve) {
        return t -> 1 - curve.applyAsDouble(1 - t);
    }

    static DoubleUnaryOperator inOut(DoubleUnaryOperator in) {
        return t -> t < 0.5 ? in.applyAsDouble(2 * t) / 2 : 1 - in.applyAsDouble(2 - 2 * t) / 2;
    }

    static double sine(double t) {
        return 1 - Math.cos(t * Math.PI / 2);
    }

    static double quad(double t) {
        return t * t;
    }

    static double cubic(double t) {
        return t * t * t;
    }

    static double quart(double t) {
        return quad(quad(t));
    }

    static double quint(double t) {
        return t * quart(t);
    }

    static double expo(double t) {
        return Math.exp(10 * Math.log(2) * (t - 1));
    }

    static double circ(double t) {
        return 1 - Math.sqrt(1 - t * t);
    }

    static DoubleUnaryOperator back(double overshoot) {
        return t -> t * t * ((overshoot + 1) * t - overshoot);
    }

    static DoubleUnaryOperator elastic(double period) {
        Require.positive("period", period);
        return t -> expo(t) * Math.cos(2 * Math.PI * (t - 1) / period);
    }

    /** Four parabolas of one shape, each a quarter as high as the last. */
    static double bounce(double t) {
        double x = (1 - t) * BOUNCE_SPAN;
        double middle = x < 1 ? 0 : x < 2 ? 1.5 : x < 2.5 ? 2.25 : 2.625;
        double halfWidth = x < 1 ? 1 : x < 2 ? 0.5 : x < 2.5 ? 0.25 : 0.125;
        return quad(halfWidth) - quad(x - middle);
    }

    static DoubleUnaryOperator power(double exponent) {
        return t -> Math.pow(t, exponent);
    }

    static DoubleUnaryOperator steps(int count) {
        return t -> Math.floor(t * count + 1e-9) / count;
    }

    static DoubleUnaryOperator cubicBezier(double x1, double y1, double x2, double y2) {
        return t -> {
            double low = 0;
            double high = 1;
            for (int round = 0; round < BEZIER_ROUNDS; round++) {
                double middle = (low + high) / 2;
                if (bezier(middle, x1, x2) < t) {
                    low = middle;
                } else {
                    high = middle;
                }
            }
            return bezier(high, y1, y2);
        };
    }

    private static double bezier(double u, double first, double second) {
        return 3 * u * (1 - u) * ((1 - u) * first + u * second) + cubic(u);
    }
}
