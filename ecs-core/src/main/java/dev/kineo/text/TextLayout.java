package dev.kineo.text;

import dev.kineo.internal.util.Require;
import dev.kineo.scene.Align;
import dev.kineo.scene.Bounds;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/**
 * A text as it is set: its size, and where each letter stands. It is immutable.
 *
 * <p>Places are in pixels. Lines begin, are centred or end at x = 0, as the style's {@link Align} says, and y = 0 is the
 * top of the first line. In an entity's box, that origin lies at {@code align.share() * boxWidth} and
 * {@code valign.share() * (boxHeight - height())}.
 *
 * <p>Indexes count {@code char}s. A letter is what a reader takes for one, with its accents or the parts of an emoji, and
 * a caret never stands inside one.
 */
public final class TextLayout {
    private final double lineHeight;
    private final List<Line> lines;

    /** For a {@link TextShaper}. Even an empty text has one line. */
    public TextLayout(double lineHeight, List<Line> lines) {
        Require.atLeast("the number of lines", 1, lines.size());
        this.lineHeight = lineHeight;
        this.lines = List.copyOf(lines);
    }

    /** Of the longest line, without the spaces at its end. */
    public double width() {
        return lines.stream().mapToDouble(Line::width).max().orElseThrow();
    }

    /** Of all the lines. */
    public double height() {
        return lines.size() * lineHeight;
    }

    /** From the top of one line to that of the next. */
    public double lineHeight() {
        return lineHeight;
    }

    /** From the top down. */
    public List<Line> lines() {
        return lines;
    }

    /** Where a caret stands before the letter at an index, or at the text's end: as high as its line, and of no width. */
    public Bounds caret(int index) {
        int row = rowOf(index);
        NavigableMap<Integer, Double> stops = stops(row);
        double x = stops.floorEntry(Math.max(index, stops.firstKey())).getValue();
        return bounds(row, x, x);
    }

    /** The index of the caret that is nearest to a point, on the line that is nearest to it. */
    public int indexAt(double x, double y) {
        int row = (int) Math.max(0, Math.min(lines.size() - 1, Math.floor(y / lineHeight)));
        return Collections.min(stops(row).entrySet(), Comparator.comparingDouble(stop -> Math.abs(stop.getValue() - x)))
                .getKey();
    }

    /** The index one letter further on; at the end, the end. */
    public int next(int index) {
        int row = rowOf(index);
        NavigableMap<Integer, Double> stops = stops(row);
        return Objects.requireNonNullElse(
                stops.higherKey(index), row + 1 < lines.size() ? lines.get(row + 1).start : stops.lastKey());
    }

    /** The index one letter back; at the start, the start. */
    public int previous(int index) {
        NavigableMap<Integer, Double> stops = stops(rowOf(index - 1));
        return Objects.requireNonNullElse(stops.lowerKey(index), stops.firstKey());
    }

    /** The rectangles that cover the letters between two indexes, given in either order. Where directions mix, a line has several. */
    public List<Bounds> selection(int from, int to) {
        List<Bounds> parts = new ArrayList<>();
        for (int row = 0; row < lines.size(); row++) {
            List<Letter> chosen = lines.get(row).letters.stream()
                    .filter(letter -> letter.start >= Math.min(from, to) && letter.start < Math.max(from, to))
                    .sorted(Comparator.comparingDouble(Letter::left))
                    .toList();
            Bounds part = null;
            for (Letter letter : chosen) {
                // Neighbours touch, but for rounding.
                if (part == null || letter.left() > part.right + 1e-6) {
                    part = bounds(row, letter.left(), letter.left());
                    parts.add(part);
                }
                part.right = Math.max(part.right, Math.max(letter.before, letter.after));
            }
        }
        return parts;
    }

    private int rowOf(int index) {
        int row = lines.size() - 1;
        while (row > 0 && lines.get(row).start > index) {
            row--;
        }
        return row;
    }

    /** The x of each index at which a caret can stand on a line. One at which a line was wrapped belongs to the next. */
    private NavigableMap<Integer, Double> stops(int row) {
        Line line = lines.get(row);
        NavigableMap<Integer, Double> stops = new TreeMap<>(Map.of(line.start, line.left));
        for (Letter letter : line.letters) {
            stops.put(letter.start, letter.before);
            stops.put(letter.end, letter.after);
        }
        return row + 1 < lines.size() ? stops.headMap(lines.get(row + 1).start, false) : stops;
    }

    private Bounds bounds(int row, double left, double right) {
        Bounds bounds = new Bounds();
        bounds.left = left;
        bounds.top = row * lineHeight;
        bounds.right = right;
        bounds.bottom = (row + 1) * lineHeight;
        return bounds;
    }

    /**
     * One line.
     *
     * @param start the index at which it begins
     * @param left the x of its left end
     * @param width without the spaces at its end, which hang outside
     * @param letters in reading order, with those spaces and without a line end
     */
    public record Line(int start, double left, double width, List<Letter> letters) {
        /** Copies the letters. */
        public Line {
            letters = List.copyOf(letters);
        }
    }

    /**
     * One letter. In text that runs right to left, {@code after} is less than {@code before}.
     *
     * @param start its first index
     * @param end the index after its last
     * @param before the x of the side on which reading reaches it
     * @param after the x of its other side
     */
    public record Letter(int start, int end, double before, double after) {
        private double left() {
            return Math.min(before, after);
        }
    }
}
