package dev.kineo.cli.gif;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/**
 * Brings a picture down to the colours that a GIF can have. ImageIO's own way leaves wide bands in every gradient; this
 * one keeps splitting the group of colours that has the largest error, and dithers what error is left.
 */
final class Palette {
    /** Index 0 stands for a clear pixel. */
    private static final int COLORS = 255;

    private static final int CHANNELS = 3;
    private final int[] bayer = {0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};

    private final int[] colors;
    private final Map<Integer, Integer> nearest = new HashMap<>();

    private Palette(int[] argb) {
        PriorityQueue<Group> groups =
                new PriorityQueue<>(Comparator.comparingDouble(Group::error).reversed());
        groups.add(Group.of(Arrays.stream(argb).filter(pixel -> pixel != 0).toArray()));
        while (groups.size() < COLORS && groups.element().error > 0) {
            Group worst = groups.remove();
            groups.add(worst.half(true));
            groups.add(worst.half(false));
        }
        colors = IntStream.concat(IntStream.of(0), groups.stream().mapToInt(Group::mean))
                .toArray();
    }

    /** Each pixel is opaque or 0, and at least one is opaque. Up to 255 colours are kept exactly. */
    static BufferedImage reduce(int[] argb, int width) {
        Palette palette = new Palette(argb);
        IndexColorModel model = new IndexColorModel(
                8, COLORS + 1, Arrays.copyOf(palette.colors, COLORS + 1), 0, false, 0, DataBuffer.TYPE_BYTE);
        BufferedImage image = new BufferedImage(width, argb.length / width, BufferedImage.TYPE_BYTE_INDEXED, model);
        for (int i = 0; i < argb.length; i++) {
            int x = i % width;
            int y = i / width;
            if (argb[i] != 0) {
                image.getRaster()
                        .setSample(
                                x,
                                y,
                                0,
                                palette.dithered(
                                        argb[i], (palette.bayer[y % 4 * 4 + x % 4] + 0.5) / palette.bayer.length));
            }
        }
        return image;
    }

    /** Picks between the nearest colour and the next one beyond the wanted, in the share that mixes to it. */
    private int dithered(int wanted, double threshold) {
        int near = nearest(wanted);
        int beyond = 0;
        for (int c = 0; c < CHANNELS; c++) {
            int error = channel(wanted, c) - channel(colors[near], c);
            beyond |= Math.max(0, Math.min(255, channel(wanted, c) + 3 * error)) << (8 * c);
        }
        int far = nearest(beyond);
        double span = distance(colors[near], colors[far]);
        double along = (distance(colors[near], wanted) + span - distance(colors[far], wanted)) / 2;
        return along > threshold * span ? far : near;
    }

    private int nearest(int rgb) {
        return nearest.computeIfAbsent(rgb & 0xffffff, wanted -> {
            int best = 1;
            for (int i = 2; i < colors.length; i++) {
                best = distance(colors[i], wanted) < distance(colors[best], wanted) ? i : best;
            }
            return best;
        });
    }

    private static int distance(int one, int other) {
        int sum = 0;
        for (int c = 0; c < CHANNELS; c++) {
            sum += (channel(one, c) - channel(other, c)) * (channel(one, c) - channel(other, c));
        }
        return sum;
    }

    private static int channel(int rgb, int channel) {
        return rgb >> (8 * channel) & 0xff;
    }

    /** Pixels that share a colour, and the channel in which they differ most: its mean and its squared error. */
    @SuppressWarnings("ArrayRecordComponent") // Groups are never compared.
    private record Group(int[] pixels, int mean, int widest, double middle, double error) {
        static Group of(int[] pixels) {
            Group group = new Group(pixels, 0, 0, 0, 0);
            int mean = 0;
            for (int c = 0; c < CHANNELS; c++) {
                double sum = 0;
                double squares = 0;
                for (int pixel : pixels) {
                    sum += channel(pixel, c);
                    squares += channel(pixel, c) * channel(pixel, c);
                }
                double middle = sum / pixels.length;
                mean |= (int) Math.round(middle) << (8 * c);
                if (squares - sum * middle > group.error) {
                    group = new Group(pixels, 0, c, middle, squares - sum * middle);
                }
            }
            return new Group(pixels, mean, group.widest, group.middle, group.error);
        }

        Group half(boolean upper) {
            return of(Arrays.stream(pixels)
                    .filter(pixel -> (channel(pixel, widest) > middle) == upper)
                    .toArray());
        }
    }
}
