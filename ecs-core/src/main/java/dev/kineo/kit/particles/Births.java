package dev.kineo.kit.particles;

import java.util.stream.Stream;

/**
 * What each of an emitter's particles drew at its birth. It is only a cache: that follows from the style, the seed and the
 * particle's number alone, and is worked out when the particle is first drawn.
 *
 * <p>Particles lie in a ring of blocks, each with an array for each {@link Trait}. Where all particles are alike in one, the
 * blocks share its array, which then stays in the processor's cache.
 */
@SuppressWarnings("EnumOrdinal") // Ordinals index arrays here, and are never stored.
final class Births {
    /** Few enough that all the arrays of a block fit the processor's first cache. */
    static final int LONGEST_BLOCK = 512;

    /** The purposes of random numbers, beyond the ordinals of {@link Quantity}. */
    static final int AMOUNT = 30;

    private static final int WITHIN_SPREAD = 31;
    private static final double TURN = 360;

    final int blockLength;

    private final StyleData style;
    private final long seed;
    private final double width;

    /** The style's, by the ordinals of their quantities. */
    private final Range[] ranges;

    /** By the ordinals of the traits; empty for one that varies. */
    private final float[][] shared;

    private final float[][][] blocks;

    /** The particles that are filled in, from the first up to but not the second. */
    private long filledFrom;

    private long filledTo;

    Births(StyleData style, long seed, int capacity) {
        this.style = style;
        this.seed = seed;
        width = style.frameWidth();
        ranges = Stream.of(Quantity.values()).map(style::range).toArray(Range[]::new);
        blockLength = Math.min(LONGEST_BLOCK, capacity);
        blocks = new float[capacity / blockLength + 2][0][];
        shared = Stream.of(Trait.values())
                .map(trait -> new float[trait.varies(style) ? 0 : blockLength])
                .toArray(float[][]::new);
    }

    /** A share from 0 to 1, for one particle and one purpose. It is SplitMix64, which can be asked for any of its numbers. */
    static double share(long seed, long particle, int purpose) {
        return (mix(mix(seed) + (particle * 32 + purpose) * 0x9e3779b97f4a7c15L) >>> 11) * 0x1p-53;
    }

    static float[] of(float[][] block, Trait trait) {
        return block[trait.ordinal()];
    }

    /** The arrays in which a particle lies, at its number modulo the length of a block. */
    float[][] blockOf(long particle) {
        int index = (int) (particle / blockLength % blocks.length);
        if (blocks[index].length == 0) {
            blocks[index] = Stream.of(shared)
                    .map(all -> all.length == 0 ? new float[blockLength] : all)
                    .toArray(float[][]::new);
        }
        return blocks[index];
    }

    /** Makes sure of the particles from one up to but not another, which are no more than the capacity. */
    void fill(long from, long to) {
        for (long particle = from; particle < to; particle++) {
            if (particle >= filledFrom && particle < filledTo) {
                particle = filledTo - 1;
            } else {
                fill(particle, blockOf(particle), (int) (particle % blockLength));
            }
        }
        filledFrom = from;
        filledTo = to;
    }

    private void fill(long particle, float[][] block, int at) {
        double life = draw(particle, Quantity.LIFE);
        double speed = draw(particle, Quantity.SPEED);
        double off = share(seed, particle, WITHIN_SPREAD) - 0.5;
        float heading = FastTrig.reduce(
                (float) ((draw(particle, Quantity.ANGLE) + off * draw(particle, Quantity.SPREAD)) / TURN));
        double size = draw(particle, Quantity.SIZE);
        double alpha = draw(particle, Quantity.ALPHA);
        double spin = draw(particle, Quantity.SPIN);
        put(block, Trait.X, at, draw(particle, Quantity.X));
        put(block, Trait.Y, at, draw(particle, Quantity.Y));
        put(block, Trait.VX, at, speed * FastTrig.cos(heading));
        put(block, Trait.VY, at, speed * FastTrig.sin(heading));
        put(block, Trait.HALF_GRAVITY, at, draw(particle, Quantity.GRAVITY) / 2);
        put(block, Trait.HALF_BRAKE, at, draw(particle, Quantity.BRAKE) / 2);
        put(block, Trait.AGEING, at, 1 / life);
        put(block, Trait.SCALE, at, size / width);
        put(block, Trait.SCALE_CHANGE, at, change(particle, Quantity.END_SIZE, size) / width);
        put(block, Trait.ALPHA, at, alpha);
        put(block, Trait.ALPHA_CHANGE, at, change(particle, Quantity.END_ALPHA, alpha));
        put(
                block,
                Trait.TURN,
                at,
                draw(particle, Quantity.ROTATION) / TURN + (style.is(StyleFlag.ALIGNED) ? heading : 0));
        put(block, Trait.SPIN, at, spin / TURN);
        put(block, Trait.SPIN_CHANGE, at, change(particle, Quantity.END_SPIN, spin) * life / TURN);
    }

    private static void put(float[][] block, Trait trait, int at, double value) {
        of(block, trait)[at] = (float) value;
    }

    private double draw(long particle, Quantity quantity) {
        Range range = ranges[quantity.ordinal()];
        return range.from() == range.to() ? range.from() : range.at(share(seed, particle, quantity.ordinal()));
    }

    private double change(long particle, Quantity end, double first) {
        return style.has(end) ? draw(particle, end) - first : 0;
    }

    private static long mix(long bits) {
        long once = (bits ^ bits >>> 30) * 0xbf58476d1ce4e5b9L;
        long twice = (once ^ once >>> 27) * 0x94d049bb133111ebL;
        return twice ^ twice >>> 31;
    }
}
