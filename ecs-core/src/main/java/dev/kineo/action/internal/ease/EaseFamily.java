package dev.kineo.action.internal.ease;

import dev.kineo.scene.internal.PortableMath;

/**
 * The In form of each family of named easings, for one number and, with the same bits, for many.
 *
 * <p>The loops look alike, but must not be shared. The compiler makes a loop work on several numbers at once only if
 * that is short, makes no call, and stands in a small method.
 */
enum EaseFamily {
    SINE {
        @Override
        double at(double t) {
            return 1 - PortableMath.cosTurns(t * 0.25);
        }

        @Override
        void bend(double[] t, double[] spare, int count) {
            for (int i = 0; i < count; i++) t[i] = at(t[i]);
        }
    },
    QUAD {
        @Override
        double at(double t) {
            return t * t;
        }

        @Override
        void bend(double[] t, double[] spare, int count) {
            for (int i = 0; i < count; i++) t[i] = at(t[i]);
        }
    },
    CUBIC {
        @Override
        double at(double t) {
            return t * t * t;
        }

        @Override
        void bend(double[] t, double[] spare, int count) {
            for (int i = 0; i < count; i++) t[i] = at(t[i]);
        }
    },
    QUART {
        @Override
        double at(double t) {
            return (t * t) * (t * t);
        }

        @Override
        void bend(double[] t, double[] spare, int count) {
            for (int i = 0; i < count; i++) t[i] = at(t[i]);
        }
    },
    QUINT {
        @Override
        double at(double t) {
            return t * ((t * t) * (t * t));
        }

        @Override
        void bend(double[] t, double[] spare, int count) {
            for (int i = 0; i < count; i++) t[i] = at(t[i]);
        }
    },
    EXPO {
        @Override
        double at(double t) {
            return PortableMath.decay(t - 1);
        }

        @Override
        void bend(double[] t, double[] spare, int count) {
            for (int i = 0; i < count; i++) t[i] = PortableMath.rootOfDecay(t[i] - 1);
            for (int i = 0; i < count; i++) t[i] = PortableMath.sixteenthPower(t[i]);
        }
    },
    CIRC {
        @Override
        double at(double t) {
            return 1 - Math.sqrt(1 - t * t);
        }

        @Override
        void bend(double[] t, double[] spare, int count) {
            for (int i = 0; i < count; i++) t[i] = at(t[i]);
        }
    },
    BACK {
        @Override
        double at(double t) {
            return back(t, OVERSHOOT);
        }

        @Override
        void bend(double[] t, double[] spare, int count) {
            for (int i = 0; i < count; i++) t[i] = at(t[i]);
        }
    },
    ELASTIC {
        @Override
        double at(double t) {
            return PortableMath.decay(t - 1) * PortableMath.cosTurns((t - 1) * WAVES);
        }

        @Override
        void bend(double[] t, double[] spare, int count) {
            for (int i = 0; i < count; i++) spare[i] = PortableMath.cosTurns((t[i] - 1) * WAVES);
            EXPO.bend(t, spare, count);
            for (int i = 0; i < count; i++) t[i] *= spare[i];
        }
    },
    BOUNCE {
        @Override
        double at(double t) {
            return bounce(t);
        }

        @Override
        void bend(double[] t, double[] spare, int count) {
            for (int i = 0; i < count; i++) t[i] = at(t[i]);
        }
    },
    /** Penner's in-and-out form overshoots further in each half, so that the whole does by a tenth. */
    BACK_IN_OUT {
        @Override
        double at(double t) {
            return back(t, OVERSHOOT * 1.525);
        }

        @Override
        void bend(double[] t, double[] spare, int count) {
            for (int i = 0; i < count; i++) t[i] = at(t[i]);
        }
    };

    private static final double OVERSHOOT = 1.70158;
    private static final double WAVES = 1 / 0.3;
    private static final double BOUNCE_SPAN = 2.75;

    /** That of a named easing which is not the linear one. */
    static EaseFamily of(int ease) {
        return switch ((ease - 1) / 3) {
            case 0 -> SINE;
            case 1 -> QUAD;
            case 2 -> CUBIC;
            case 3 -> QUART;
            case 4 -> QUINT;
            case 5 -> EXPO;
            case 6 -> CIRC;
            case 7 -> ease % 3 == 0 ? BACK_IN_OUT : BACK;
            case 8 -> ELASTIC;
            default -> BOUNCE;
        };
    }

    abstract double at(double t);

    /** Replaces each number by its {@link #at}. The second array is room to work in. */
    abstract void bend(double[] t, double[] spare, int count);

    private static double back(double t, double overshoot) {
        return t * t * ((overshoot + 1) * t - overshoot);
    }

    /** Four parabolas of one shape, each a quarter as high as the last. */
    private static double bounce(double t) {
        double x = (1 - t) * BOUNCE_SPAN;
        double middle = x < 1 ? 0 : x < 2 ? 1.5 : x < 2.5 ? 2.25 : 2.625;
        double halfWidth = x < 1 ? 1 : x < 2 ? 0.5 : x < 2.5 ? 0.25 : 0.125;
        return halfWidth * halfWidth - (x - middle) * (x - middle);
    }
}
