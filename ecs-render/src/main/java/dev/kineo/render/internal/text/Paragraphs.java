package dev.kineo.render.internal.text;

import dev.kineo.scene.TextStyle;
import java.text.BreakIterator;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A text set in lines, in ems, and kept until it changes. The lines are aligned on x = 0, and y = 0 is half way between
 * the top of the first one's capitals and the last one's baseline, which is where the eye takes the middle to be.
 */
final class Paragraphs {
    final Glyphs glyphs = new Glyphs();

    /** Of the longest line. */
    double width;

    double height;

    private final StringBuilder source = new StringBuilder();
    private char[] text = new char[16];
    private @Nullable TextStyle style;
    private @Nullable Typeface typeface;
    private int lines;

    /** Where on screen it was last drawn, at what time of the game, and when it last crept; in pixels and seconds. */
    double drawnX = Double.NaN;

    double drawnY;
    double drawnAt;
    double creptAt = Double.NEGATIVE_INFINITY;

    void set(CharSequence words, TextStyle style, Typeface typeface, Shaper shaper) {
        if (typeface == this.typeface && style.equals(this.style) && CharSequence.compare(source, words) == 0) {
            return;
        }
        this.style = style;
        this.typeface = typeface;
        source.setLength(0);
        source.append(words);
        if (text.length < source.length()) {
            text = new char[2 * source.length()];
        }
        for (int i = 0; i < source.length(); i++) {
            text[i] = source.charAt(i) == '\t' || source.charAt(i) == '\r' ? ' ' : source.charAt(i);
        }
        glyphs.count = 0;
        width = 0;
        lines = 0;
        for (int from = 0; from <= source.length(); ) {
            int end = source.indexOf("\n", from);
            end = end < 0 ? source.length() : end;
            setParagraph(from, end, style, typeface, shaper);
            from = end + 1;
        }
        Face face = typeface.face;
        height = (lines - 1) * face.lineHeight + face.capHeight;
        glyphs.shift(0, 0, face.capHeight - height / 2);
    }

    private void setParagraph(int start, int end, TextStyle style, Typeface typeface, Shaper shaper) {
        double room = style.wrap() / style.size();
        int from = start;
        do {
            int to = end;
            if (room > 0) {
                to = lastFit(BreakIterator.getLineInstance(Locale.ROOT), from, end, room, false, typeface, shaper);
                if (to == from) {
                    to = lastFit(
                            BreakIterator.getCharacterInstance(Locale.ROOT), from, end, room, true, typeface, shaper);
                }
            }
            int first = glyphs.count;
            double baseline = lines++ * typeface.face.lineHeight;
            double length = shaper.shape(typeface, text, from, trimmed(from, to), baseline, glyphs);
            glyphs.shift(first, -length * Typesetter.share(style.align()), 0);
            width = Math.max(width, length);
            from = to;
        } while (from < end);
    }

    /** The last break up to which the line fits; the first one if none does and one is needed; else {@code from}. */
    private int lastFit(
            BreakIterator breaks, int from, int end, double room, boolean needed, Typeface typeface, Shaper shaper) {
        breaks.setText(source.substring(from, end));
        int fit = from;
        for (int next = breaks.next(); next != BreakIterator.DONE; next = breaks.next()) {
            int kept = glyphs.count;
            double length = shaper.shape(typeface, text, from, trimmed(from, from + next), 0, glyphs);
            glyphs.count = kept;
            if (length > room) {
                return needed && fit == from ? from + next : fit;
            }
            fit = from + next;
        }
        return fit;
    }

    private int trimmed(int from, int to) {
        int end = to;
        while (end > from && text[end - 1] == ' ') {
            end--;
        }
        return end;
    }
}
