package dev.kineo.text;

import dev.kineo.internal.util.Require;
import dev.kineo.scene.Align;
import dev.kineo.scene.Bounds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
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

    /** Every place where a caret can stand, by its index. */
    private final NavigableMap<Integer, Stop> stops = new TreeMap<>();

    /** For a {@link TextShaper}. Even an empty text has one line. */
    public TextLayout(double lineHeight, List<Line> lines) {
        Require.atLeast("the number of lines", 1, lines.size());
        this.lineHeight = lineHeight;
        this.lines = List.copyOf(lines);
        for (int row = 0; row < lines.size(); row++) {
            Line line = lines.get(row);
            stops.put(line.start, new Stop(row, line.left));
            for (Letter letter : line.letters) {
                stops.put(letter.start, new Stop(row, letter.before));
                stops.put(letter.end, new Stop(row, letter.after));
            }
        }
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
        Stop stop = stops.floorEntry(Math.max(index, stops.firstKey())).getValue();
        return bounds(stop.row, stop.x, stop.x);
    }

    /** The index of the caret that is nearest to a point, on the line that is nearest to it. */
    public int indexAt(double x, double y) {
        int row = (int) Math.max(0, Math.min(lines.size() - 1, Math.floor(y / lineHeight)));
        int end = row + 1 < lines.size() ? lines.get(row + 1).start : Integer.MAX_VALUE;
        return stops.subMap(lines.get(row).start, end).entrySet().stream()
                .min(Comparator.comparingDouble(stop -> Math.abs(stop.getValue().x - x)))
                .orElseThrow()
                .getKey();
    }

    /** The index one letter further on; at the end, the end. */
    public int next(int index) {
        return Objects.requireNonNullElse(stops.higherKey(index), stops.lastKey());
    }

    /** The index one letter back; at the start, the start. */
    public int previous(int index) {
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

    private record Stop(int row, double x) {}
}
