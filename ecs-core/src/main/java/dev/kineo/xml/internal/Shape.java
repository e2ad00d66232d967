package dev.kineo.xml.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * How the editor draws an element, and which of its attributes are points that can be dragged.
 *
 * @param kind what joins the points
 * @param relative whether they count from where the object is as the action starts
 * @param pairs for each point, the attributes of its x and its y; empty if one attribute of the type {@code points} holds all
 */
public record Shape(Kind kind, boolean relative, List<Pair> pairs) {
    /** What an element with a list of points has unless its schema says otherwise. */
    public static final Shape OUTLINE = new Shape(Kind.OUTLINE, false, List.of());

    /** Reads an {@code add}'s {@code shape}. A refusal's message ends a sentence that begins with the value. */
    static Shape parse(String text) {
        List<String> words = List.of(text.strip().split("\\s+", -1));
        Kind kind = Stream.of(Kind.values())
                .filter(known -> known.name().equalsIgnoreCase(words.get(0)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "is no shape; begin it with outline, hole, route, line, jump, spline or bezier"));
        boolean relative = words.indexOf("relative") == 1;
        List<Pair> pairs = new ArrayList<>();
        for (String word : words.subList(relative ? 2 : 1, words.size())) {
            String[] axes = word.split(",", -1);
            if (axes.length != 2 || axes[0].isEmpty() || axes[1].isEmpty()) {
                throw new IllegalArgumentException("must name the two attributes of each point, as in \"line x,y\"");
            }
            pairs.add(new Pair(axes[0], axes[1]));
        }
        if (kind == Kind.BEZIER && pairs.size() != 3) {
            throw new IllegalArgumentException("needs two controls and an end, as in \"bezier x1,y1 x2,y2 x,y\"");
        }
        return new Shape(kind, relative, List.copyOf(pairs));
    }

    public enum Kind {
        /** A polygon in its object's own space. */
        OUTLINE,
        /** A polygon that is cut out of another. */
        HOLE,
        /** A way in the parent's space that begins at its first point. */
        ROUTE,
        /** This and the rest are ways in the parent's space that begin where the object is. */
        LINE,
        JUMP,
        SPLINE,
        BEZIER;

        public boolean isClosed() {
            return this == OUTLINE || this == HOLE;
        }
    }

    /** The two attributes of one point. */
    public record Pair(String x, String y) {}
}
