package dev.kineo.render.internal.text;

import dev.kineo.scene.Font;
import dev.kineo.scene.TextStyle;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A text set in lines, in ems, and kept until it changes. The lines are aligned on x = 0, and y = 0 is half way between
 * the top of the first one's capitals and the last one's baseline, which is where the eye takes the middle to be. Each
 * line's capitals are in the middle of its height, so that is also the middle of the whole.
 */
final class TextBlock implements LineBreaker.Lines {
    final Glyphs glyphs = new Glyphs();
    final MoveDetector motion = new MoveDetector();
    List<Face> faces = List.of();

    /** Of the longest line. */
    double width;

    private final StringBuilder source = new StringBuilder();
    private TextStyle style = TextStyle.DEFAULT;
    private List<Font> fallbacks = List.of();
    private int lines;

    /** Where each letter begins, but for line ends; null until a part of them is asked for. */
    private int @Nullable [] letters;

    void set(CharSequence words, TextStyle newStyle, List<Font> newFallbacks, TextEngine engine) {
        if (!isOpen() || !Objects.equals(newStyle.font(), style.font()) || !newFallbacks.equals(fallbacks)) {
            faces = engine.chain(newStyle.font(), newFallbacks);
        } else if (newStyle.equals(style) && CharSequence.compare(source, words) == 0) {
            return;
        }
        style = newStyle;
        fallbacks = newFallbacks;
        source.setLength(0);
        source.append(words);
        letters = null;
        glyphs.count = 0;
        width = 0;
        lines = 0;
        engine.runs.begin(source, faces);
        engine.breaker.divide(style.wrap() / style.size(), this);
        glyphs.shift(0, 0, faces.get(0).capHeight - inkHeight() / 2);
    }

    @Override
    public void add(TextRuns runs, int from, int shown, int to, boolean hyphenated) {
        int first = glyphs.count;
        double length = runs.shape(from, shown, hyphenated, glyphs);
        glyphs.shift(first, -length * style.align().share(), lines++ * faces.get(0).lineHeight);
        width = Math.max(width, length);
    }

    /** Of its lines. */
    double height() {
        return lines * faces.get(0).lineHeight;
    }

    /** From the top of the first line's capitals to the last baseline. */
    double inkHeight() {
        return (lines - 1) * faces.get(0).lineHeight + faces.get(0).capHeight;
    }

    /** The character for which a glyph stands. */
    int letterOf(int glyph) {
        return source.codePointAt(glyphs.clusters[glyph]);
    }

    /** The index of the first character that is hidden while a share of the letters shows. */
    int revealed(double share, TextEngine engine) {
        if (share >= 1) {
            return source.length();
        }
        if (letters == null) {
            engine.runs.begin(source, faces);
            letters = engine.runs.letterStarts().stream()
                    .filter(at -> at < source.length() && !LineBreaker.isLineEnd(source.charAt(at)))
                    .toArray();
        }
        // Three tenths of ten letters are three, whatever the rounding.
        int count = (int) Math.max(0, share * letters.length + 1e-9);
        return count < letters.length ? letters[count] : source.length();
    }

    private boolean isOpen() {
        for (int i = 0; i < faces.size(); i++) {
            if (faces.get(i).isClosed()) {
                return false;
            }
        }
        return !faces.isEmpty();
    }
}
