package dev.kineo.audio.internal.decode.vorbis;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The outline of a channel's spectrum, as straight lines on a scale of decibels: floor type 1, in section 7. */
final class Floor {
    private static final List<Integer> RANGES = List.of(256, 128, 86, 64);
    private static final int LOUDEST = 255;
    private static final double DECIBELS_A_STEP = 140.0 / 256;

    private final float[] amplitudes = new float[LOUDEST + 1];
    private final Partition[] partitions;
    private final int multiplier;
    private final int range;

    /** The places of the points, in the order in which their heights are read. */
    private final int[] xs;

    private final int[] leftToRight;

    /** For each point, the nearest of the earlier ones on either side, from which its height is predicted. */
    private final int[] below;

    private final int[] above;

    Floor(Bits header, Codebook[] books) {
        if (header.read(16) != 1) {
            throw new IllegalArgumentException("it is damaged, or was made by an encoder from before Vorbis 1.0");
        }
        int[] classes = new int[header.read(5)];
        Arrays.setAll(classes, unused -> header.read(4));
        Partition[] kinds = new Partition[IntStream.of(classes).max().orElse(-1) + 1];
        Arrays.setAll(kinds, unused -> new Partition(header, books));
        partitions = IntStream.of(classes).mapToObj(kind -> kinds[kind]).toArray(Partition[]::new);
        multiplier = header.read(2) + 1;
        range = RANGES.get(multiplier - 1);
        int width = header.read(4);
        int[] places = new int
                [2
                        + Arrays.stream(partitions)
                                .mapToInt(partition -> partition.points)
                                .sum()];
        Arrays.setAll(places, point -> point < 2 ? point << width : header.read(width));
        header.expect(IntStream.of(places).distinct().count() == places.length);
        xs = places;
        leftToRight = IntStream.range(0, places.length)
                .boxed()
                .sorted(Comparator.comparingInt(point -> places[point]))
                .mapToInt(point -> point)
                .toArray();
        below = new int[places.length];
        above = new int[places.length];
        for (int point = 2; point < places.length; point++) {
            findNeighbours(point);
        }
        for (int step = 0; step <= LOUDEST; step++) {
            amplitudes[step] = (float) Math.pow(10, (step - LOUDEST) * DECIBELS_A_STEP / 20);
        }
    }

    /** Reads what a packet says of each point; null if the channel is silent. */
    int @Nullable [] decode(Bits packet) {
        if (!packet.flag()) {
            return null;
        }
        int[] heights = new int[xs.length];
        heights[0] = packet.read(Bits.widthOf(range - 1));
        heights[1] = packet.read(Bits.widthOf(range - 1));
        int point = 2;
        for (Partition partition : partitions) {
            partition.decode(packet, heights, point);
            point += partition.points;
        }
        return packet.hasEnded() ? null : heights;
    }

    /** Multiplies the first lines of a spectrum by the outline that was read. */
    void apply(int[] heights, float[] spectrum, int lines) {
        boolean[] used = predict(heights);
        int x = 0;
        int y = heights[0] * multiplier;
        for (int point : leftToRight) {
            if (used[point] && point > 0) {
                int nextY = heights[point] * multiplier;
                for (int line = x; line < Math.min(lines, xs[point]); line++) {
                    spectrum[line] *= amplitude(between(x, y, xs[point], nextY, line));
                }
                x = xs[point];
                y = nextY;
            }
        }
        for (int line = x; line < lines; line++) {
            spectrum[line] *= amplitude(y);
        }
    }

    /** Turns the differences that were read into heights, and says which points are corners. */
    private boolean[] predict(int[] heights) {
        boolean[] used = new boolean[xs.length];
        used[1] = true;
        for (int point = 2; point < xs.length; point++) {
            int low = below[point];
            int high = above[point];
            int predicted = between(xs[low], heights[low], xs[high], heights[high], xs[point]);
            int code = heights[point];
            int headroom = range - predicted;
            if (code == 0) {
                heights[point] = predicted;
                continue;
            }
            used[low] = true;
            used[high] = true;
            used[point] = true;
            if (code >= 2 * Math.min(headroom, predicted)) {
                heights[point] = headroom > predicted ? code : range - 1 - code;
            } else {
                heights[point] = predicted + (code % 2 == 0 ? code / 2 : -(code + 1) / 2);
            }
        }
        return used;
    }

    private void findNeighbours(int point) {
        above[point] = 1;
        for (int earlier = 2; earlier < point; earlier++) {
            if (xs[earlier] < xs[point] && xs[earlier] > xs[below[point]]) {
                below[point] = earlier;
            } else if (xs[earlier] > xs[point] && xs[earlier] < xs[above[point]]) {
                above[point] = earlier;
            }
        }
    }

    private float amplitude(int step) {
        return amplitudes[Math.max(0, Math.min(LOUDEST, step))];
    }

    private static int between(int x0, int y0, int x1, int y1, int x) {
        return y0 + (y1 - y0) * (x - x0) / (x1 - x0);
    }

    /** A few points whose books are chosen together. */
    private static final class Partition {
        final int points;

        private final int choiceWidth;
        private final @Nullable Codebook chooser;
        private final @Nullable Codebook[] choices;

        Partition(Bits header, Codebook[] books) {
            points = header.read(3) + 1;
            choiceWidth = header.read(2);
            chooser = choiceWidth == 0 ? null : books[header.read(8)];
            choices = new Codebook[1 << choiceWidth];
            for (int i = 0; i < choices.length; i++) {
                int book = header.read(8) - 1;
                choices[i] = book < 0 ? null : books[book];
            }
        }

        void decode(Bits packet, int[] heights, int first) {
            int chosen = chooser == null ? 0 : chooser.decode(packet);
            for (int i = 0; i < points; i++) {
                Codebook book = choices[chosen >> (i * choiceWidth) & (choices.length - 1)];
                heights[first + i] = book == null ? 0 : book.decode(packet);
            }
        }
    }
}
