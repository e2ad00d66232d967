package dev.kineo.kit.particles;

import dev.kineo.draw.SpriteBatch;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/**
 * Works out one block of particles at a time. Each loop is short, and has one index into arrays of floats, because only such
 * a loop is run by the JVM on eight numbers at once. For the same reason the dead are not skipped, but given no size.
 */
final class BlockSampler {
    private static final int LENGTH = Births.LONGEST_BLOCK;

    final float[] x = new float[LENGTH];
    final float[] y = new float[LENGTH];

    /** Times the scale, as a {@link SpriteBatch} takes them. */
    final float[] cos = new float[LENGTH];

    final float[] sin = new float[LENGTH];
    final int[] argb = new int[LENGTH];

    private final float[] indexes = new float[LENGTH];
    private final float[] age = new float[LENGTH];
    private final float[] progress = new float[LENGTH];
    private final float[] way = new float[LENGTH];
    private final float[] scale = new float[LENGTH];
    private final float[] turn = new float[LENGTH];
    private float[][] block = {};
    private int from;
    private int to;

    BlockSampler() {
        for (int i = 0; i < LENGTH; i++) {
            indexes[i] = i;
        }
    }

    /**
     * Works out all but gravity for a block's particles from one index up to but not another. Ages are counted back from that
     * of the last, so that a float holds them at any time of a game.
     */
    void sample(float[][] births, int first, int end, float youngest, float interval, LifeTable table) {
        block = births;
        from = first;
        to = end;
        findAges(youngest, interval);
        fly();
        lookUp(table);
        findScales();
        findTurns(table.turns);
        findAxes();
    }

    /** Takes a particle from its emitter's space to that in which it stays. */
    void place(int i, Matrix3x2d pose) {
        double across = x[i];
        x[i] = (float) (pose.m00 * across + pose.m10 * y[i] + pose.m20);
        y[i] = (float) (pose.m01 * across + pose.m11 * y[i] + pose.m21);
        double along = cos[i];
        cos[i] = (float) (pose.m00 * along + pose.m10 * sin[i]);
        sin[i] = (float) (pose.m01 * along + pose.m11 * sin[i]);
    }

    void fall() {
        float[] halfGravity = of(Trait.HALF_GRAVITY);
        for (int i = from; i < to; i++) {
            y[i] += halfGravity[i] * age[i] * age[i];
        }
    }

    /** Where in a {@link LifeTable} a particle is. */
    int stepOf(int i) {
        return Math.min((int) (progress[i] * LifeTable.STEPS), LifeTable.STEPS - 1);
    }

    private float[] of(Trait trait) {
        return Births.of(block, trait);
    }

    private void findAges(float youngest, float interval) {
        float[] ageing = of(Trait.AGEING);
        float last = (float) (to - 1);
        for (int i = from; i < to; i++) {
            float seconds = youngest + (last - indexes[i]) * interval;
            age[i] = seconds;
            progress[i] = seconds * ageing[i];
        }
    }

    private void fly() {
        float[] halfBrake = of(Trait.HALF_BRAKE);
        for (int i = from; i < to; i++) {
            way[i] = age[i] * (1 - progress[i] * halfBrake[i]);
        }
        sum(of(Trait.X), of(Trait.VX), way, x);
        sum(of(Trait.Y), of(Trait.VY), way, y);
    }

    private void lookUp(LifeTable table) {
        float[] sizes = table.sizes;
        int[] colors = table.colors;
        for (int i = from; i < to; i++) {
            int step = stepOf(i);
            scale[i] = sizes[step];
            argb[i] = colors[step];
        }
        float[] alphas = table.alphas;
        if (alphas != null) {
            float[] first = of(Trait.ALPHA);
            float[] change = of(Trait.ALPHA_CHANGE);
            for (int i = from; i < to; i++) {
                argb[i] |= (int) (0xff * (first[i] + change[i] * alphas[stepOf(i)]) + 0.5f) << 24;
            }
        }
    }

    private void findScales() {
        sum(of(Trait.SCALE), of(Trait.SCALE_CHANGE), scale, scale);
        for (int i = from; i < to; i++) {
            // It is not above 0 once the life is over, or where an easing overshoots; what is negative then becomes 0.
            float living = Math.min(scale[i], (1 - progress[i]) * 1e20f);
            scale[i] = (living + Math.abs(living)) * 0.5f;
        }
    }

    private void findTurns(float @Nullable [] turns) {
        sum(of(Trait.TURN), of(Trait.SPIN), age, turn);
        if (turns != null) {
            float[] change = of(Trait.SPIN_CHANGE);
            for (int i = from; i < to; i++) {
                turn[i] += change[i] * turns[stepOf(i)];
            }
        }
        for (int i = from; i < to; i++) {
            turn[i] = FastTrig.reduce(turn[i]);
        }
    }

    private void findAxes() {
        for (int i = from; i < to; i++) {
            cos[i] = scale[i] * FastTrig.cos(turn[i]);
        }
        for (int i = from; i < to; i++) {
            sin[i] = scale[i] * FastTrig.sin(turn[i]);
        }
    }

    private void sum(float[] base, float[] slope, float[] along, float[] dest) {
        for (int i = from; i < to; i++) {
            dest[i] = base[i] + slope[i] * along[i];
        }
    }
}
