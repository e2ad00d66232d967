package dev.kineo.kit.particles;

/** Sines and cosines of so many whole turns, to within 1e-4. They are short polynomials, which the JVM can run on many numbers at once. */
final class FastTrig {
    /** Adding this to a float and taking it away again rounds it to a whole number. */
    private static final float ROUNDER = 0x1.8p23f;

    private FastTrig() {}

    /** The same angle from -0.5 to 0.5, as the other two need it. */
    static float reduce(float turns) {
        return turns - ((turns + ROUNDER) - ROUNDER);
    }

    static float sin(float turns) {
        float s = turns * turns;
        return turns * (6.283054f + s * (-41.33112f + s * (81.36544f + s * (-74.4706f + s * 32.76815f))));
    }

    static float cos(float turns) {
        float s = turns * turns;
        return 1 + s * (-19.733126f + s * (64.70285f + s * (-82.55812f + s * 45.91818f)));
    }
}
