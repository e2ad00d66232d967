package dev.kineo.render.internal.text;

import dev.kineo.scene.TextStyle;
import dev.kineo.text.TextLayout.Letter;
import dev.kineo.text.TextLayout.Line;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Works out where each letter of a text stands, from the glyphs of its lines. */
final class LayoutBuilder implements LineBreaker.Lines {
    final List<Line> lines = new ArrayList<>();

    private final Glyphs glyphs = new Glyphs();
    private final TextStyle style;

    /** The sides of each character, in ems from its line's left end. */
    private final double[] lefts;

    private final double[] rights;

    LayoutBuilder(TextStyle style, int length) {
        this.style = style;
        lefts = new double[length];
        rights = new double[length];
    }

    @Override
    public void add(TextRuns runs, int from, int shown, int to, boolean hyphenated) {
        glyphs.count = 0;
        double width = runs.shape(from, shown, hyphenated, glyphs);
        placeShown(runs, from, shown);
        placeHanging(runs, shown, to, width);
        double left = 0 - width * style.align().share();
        List<Letter> letters = new ArrayList<>();
        for (int start = from, end; start < to; start = end) {
            end = Math.min(to, runs.nextLetter(start));
            double least = Double.POSITIVE_INFINITY;
            double most = Double.NEGATIVE_INFINITY;
            for (int at = start; at < end; at++) {
                least = Math.min(least, (left + lefts[at]) * style.size());
                most = Math.max(most, (left + rights[at]) * style.size());
            }
            boolean leftward = start < shown ? runs.isLeftward(start) : runs.isParagraphLeftward();
            letters.add(new Letter(start, end, leftward ? most : least, leftward ? least : most));
        }
        lines.add(new Line(from, left * style.size(), width * style.size(), letters));
    }

    /** The characters of a cluster, such as those of a ligature, share its width evenly. */
    private void placeShown(TextRuns runs, int from, int to) {
        BitSet clusters = new BitSet();
        double pen = 0;
        for (int i = 0; i < glyphs.count; i++) {
            int cluster = glyphs.clusters[i];
            lefts[cluster] = clusters.get(cluster - from) ? lefts[cluster] : pen;
            clusters.set(cluster - from);
            pen += glyphs.advances[i];
            rights[cluster] = pen;
        }
        clusters.set(to - from);
        for (int start = from, end; start < to; start = end) {
            end = from + clusters.nextSetBit(start - from + 1);
            double left = lefts[start];
            double each = (rights[start] - left) / (end - start);
            for (int at = start; at < end; at++) {
                lefts[at] = left + each * (runs.isLeftward(start) ? end - 1 - at : at - start);
                rights[at] = lefts[at] + each;
            }
        }
    }

    /** Spaces at a line's end lie beyond it, in the paragraph's direction. */
    private void placeHanging(TextRuns runs, int from, int to, double lineWidth) {
        double beyond = 0;
        for (int at = from; at < to; at++) {
            double width = runs.width(at, at + 1, false);
            lefts[at] = runs.isParagraphLeftward() ? -beyond - width : lineWidth + beyond;
            rights[at] = lefts[at] + width;
            beyond += width;
        }
    }
}
