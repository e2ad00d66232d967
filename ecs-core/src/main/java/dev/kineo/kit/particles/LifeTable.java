package dev.kineo.kit.particles;

import dev.kineo.scene.Picture;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What follows from a style alone. Its easings are sampled evenly over a life, so that drawing a particle only looks them up. */
final class LifeTable {
    static final int STEPS = 1024;
    /** How far the size has gone from its first value to its last. */
    final float[] sizes = new float[STEPS];

    /** The same for alpha, which never overshoots. Null if all particles fade alike, and the colours hold their alpha. */
    final float @Nullable [] alphas;

    /** The same for the spin, summed over the life so far; null if that does not change. */
    final float @Nullable [] turns;

    final int[] colors = new int[STEPS];

    /** The frame of a clip; null if there is only one. */
    final int @Nullable [] columns;

    /** No part of any particle ever gets further from the emitter's pivot, along either axis. */
    final double reach;

    LifeTable(StyleData style) {
        Picture picture = style.picture();
        columns = picture.isClip() && picture.columns() > 1 ? columnsOf(picture) : null;
        alphas = Trait.ALPHA_CHANGE.varies(style) ? new float[STEPS] : null;
        turns = style.has(Quantity.END_SPIN) ? new float[STEPS] : null;
        DoubleUnaryOperator size = style.curve(EasedValue.SIZE);
        DoubleUnaryOperator alpha = style.curve(EasedValue.ALPHA);
        DoubleUnaryOperator spin = style.curve(EasedValue.SPIN);
        DoubleUnaryOperator color = style.curve(EasedValue.COLOR);
        Range fade = Range.of(
                style.range(Quantity.ALPHA).from(),
                style.range(style.has(Quantity.END_ALPHA) ? Quantity.END_ALPHA : Quantity.ALPHA)
                        .from());
        double overshoot = 1;
        for (int step = 0; step < STEPS; step++) {
            double progress = step / (STEPS - 1.0);
            double faded = Math.max(0, Math.min(1, alpha.applyAsDouble(progress)));
            sizes[step] = (float) size.applyAsDouble(progress);
            overshoot = Math.max(overshoot, 0.5 + Math.abs(sizes[step] - 0.5));
            colors[step] = between(style.firstColor(), style.lastColor(), color.applyAsDouble(progress));
            if (alphas == null) {
                colors[step] |= (int) Math.round(0xff * fade.at(faded)) << 24;
            } else {
                alphas[step] = (float) faded;
            }
            if (turns != null && step > 0) {
                turns[step] = turns[step - 1] + (float) spin.applyAsDouble((step - 0.5) / STEPS) / STEPS;
            }
        }
        double life = style.longestLife();
        double widest = overshoot
                * Math.max(
                        style.range(Quantity.SIZE).most(),
                        style.range(Quantity.END_SIZE).most());
        reach = Math.max(
                        style.range(Quantity.X).largestMagnitude(),
                        style.range(Quantity.Y).largestMagnitude())
                + style.range(Quantity.SPEED).largestMagnitude() * life
                + style.range(Quantity.GRAVITY).largestMagnitude() * life * life / 2
                + widest / style.frameWidth() * extentOf(picture, columns == null ? 1 : picture.columns());
    }

    private static int between(int first, int last, double share) {
        int rgb = 0;
        for (int shift = 0; shift < 24; shift += Byte.SIZE) {
            int from = first >> shift & 0xff;
            rgb |= (int) Math.max(0, Math.min(0xff, Math.round(from + ((last >> shift & 0xff) - from) * share)))
                    << shift;
        }
        return rgb;
    }

    /** No corner of these frames is further from its pivot. */
    private static double extentOf(Picture picture, int frames) {
        return IntStream.range(0, frames)
                .mapToObj(column -> picture.frame(column, 0))
                .mapToDouble(frame -> frame.fullWidth() * (0.5 + Math.abs(frame.pivotX() - 0.5))
                        + frame.fullHeight() * (0.5 + Math.abs(frame.pivotY() - 0.5)))
                .max()
                .orElseThrow();
    }

    /** Frames share a life in proportion to their own times, if they have any. */
    private static int[] columnsOf(Picture clip) {
        double[] ends = new double[clip.columns()];
        for (int i = 0; i < ends.length; i++) {
            ends[i] = (i == 0 ? 0 : ends[i - 1])
                    + Math.max(1e-9, clip.spriteFrame(i, 0).seconds());
        }
        int[] columns = new int[STEPS];
        int column = 0;
        for (int step = 0; step < STEPS; step++) {
            while (ends[column] < (step + 0.5) / STEPS * ends[ends.length - 1]) {
                column++;
            }
            columns[step] = column;
        }
        return columns;
    }
}
