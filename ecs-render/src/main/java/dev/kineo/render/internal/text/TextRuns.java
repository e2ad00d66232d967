package dev.kineo.render.internal.text;

import java.lang.Character.UnicodeScript;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The text that is being set, with the font and the direction of each character. It cuts a line into runs in which these
 * and the script are the same, and shapes them from left to right. Directions are worked out for a whole paragraph, so
 * each of its lines keeps the paragraph's.
 */
final class TextRuns implements AutoCloseable {
    private static final char EMOJI_SELECTOR = '\ufe0f';

    private final Shaper shaper = new Shaper();
    private final Breaks breaks = new Breaks();
    private final StringBuilder source = new StringBuilder();
    private final BitSet letterStarts = new BitSet();
    private final BitSet lineStarts = new BitSet();
    private final Glyphs trial = new Glyphs();
    private List<Face> faces = List.of();
    private char[] text = new char[16];
    private int[] faceOf = new int[16];

    /** Odd for right to left. */
    private byte[] levels = new byte[16];

    private boolean leftward;
    private boolean mixed;

    /** Sets the text, and the faces in which its letters are looked for. */
    void begin(CharSequence words, List<Face> chain) {
        faces = chain;
        source.setLength(0);
        source.append(words);
        if (text.length < source.length()) {
            text = new char[2 * source.length()];
            faceOf = new int[text.length];
            levels = new byte[text.length];
        }
        for (int i = 0; i < source.length(); i++) {
            text[i] = source.charAt(i) == '\t' ? ' ' : source.charAt(i);
            faceOf[i] = 0;
            levels[i] = 0;
        }
        letterStarts.clear();
        lineStarts.clear();
        for (int from = 0; from < length() && chain.size() > 1; from = nextLetter(from)) {
            Arrays.fill(faceOf, from, nextLetter(from), Math.max(0, faceFor(from, nextLetter(from))));
        }
    }

    /** Works out the directions of a paragraph. */
    void beginParagraph(int from, int to) {
        mixed = false;
        for (int at = from; at < to && !mixed; at++) {
            mixed = mayRunLeftward(Character.codePointAt(text, at, to));
        }
        leftward = false;
        if (mixed) {
            Bidi bidi = new Bidi(text, from, null, 0, to - from, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT);
            leftward = !bidi.baseIsLeftToRight();
            for (int at = from; at < to; at++) {
                levels[at] = (byte) bidi.getLevelAt(at - from);
            }
        }
    }

    int length() {
        return source.length();
    }

    char charAt(int index) {
        return text[index];
    }

    boolean isParagraphLeftward() {
        return leftward;
    }

    boolean isLeftward(int index) {
        return levels[index] % 2 == 1;
    }

    /** Where the letter after the one at an index begins. */
    int nextLetter(int index) {
        return letterStarts().nextSetBit(index + 1);
    }

    /** The indexes at which letters begin, and the end. */
    BitSet letterStarts() {
        if (letterStarts.isEmpty()) {
            breaks.markLetters(source, letterStarts);
        }
        return letterStarts;
    }

    /** The indexes at which lines may begin, and the end. */
    BitSet lineStarts() {
        if (lineStarts.isEmpty()) {
            breaks.markLines(source, lineStarts);
        }
        return lineStarts;
    }

    /** The first face that has a whole letter, or -1. For an emoji, one in colour comes first. */
    int faceFor(int from, int to) {
        boolean emoji = text[to - 1] == EMOJI_SELECTOR
                || Character.isSurrogate(text[from])
                || (to - from > 1 && text[from + 1] == EMOJI_SELECTOR);
        int plain = -1;
        for (int face = 0; face < faces.size(); face++) {
            if ((plain < 0 || faces.get(face).coloured) && has(face, from, to)) {
                if (!emoji || faces.get(face).coloured) {
                    return face;
                }
                plain = face;
            }
        }
        return plain;
    }

    /** Appends the glyphs of a part of the paragraph, from x = 0, and returns its width. A soft hyphen at its end may show. */
    double shape(int from, int to, boolean hyphenated, Glyphs out) {
        if (!hyphenated) {
            return shape(from, to, out);
        }
        text[to - 1] = '-';
        double width = shape(from, to, out);
        text[to - 1] = source.charAt(to - 1);
        return width;
    }

    /** How wide such a part is. */
    double width(int from, int to, boolean hyphenated) {
        trial.count = 0;
        return shape(from, to, hyphenated, trial);
    }

    @Override
    public void close() {
        shaper.close();
    }

    /** Where a second script begins. Spaces, digits, punctuation and accents go with the script before them. */
    static int endOfScript(char[] text, int from, int to) {
        UnicodeScript first = null;
        for (int at = from; at < to; ) {
            int letter = Character.codePointAt(text, at, to);
            UnicodeScript script = UnicodeScript.of(letter);
            // Emoji that are newer than the JDK are unknown to it.
            if (script != UnicodeScript.COMMON
                    && script != UnicodeScript.INHERITED
                    && script != UnicodeScript.UNKNOWN) {
                if (first != null && script != first) {
                    return at;
                }
                first = script;
            }
            at += Character.charCount(letter);
        }
        return to;
    }

    private double shape(int from, int to, Glyphs out) {
        double pen = 0;
        if (!mixed) {
            for (int start = from, end; start < to; start = end) {
                end = endOfRun(start, to);
                pen = shapeRun(start, end, pen, out);
            }
            return pen;
        }
        List<Run> runs = new ArrayList<>();
        for (int start = from, end; start < to; start = end) {
            end = endOfRun(start, to);
            runs.add(new Run(start, end));
        }
        Run[] ordered = runs.toArray(Run[]::new);
        byte[] runLevels = new byte[ordered.length];
        for (int i = 0; i < ordered.length; i++) {
            runLevels[i] = levels[ordered[i].from];
        }
        if (ordered.length > 1) {
            Bidi.reorderVisually(runLevels, 0, ordered, 0, ordered.length);
        }
        for (Run run : ordered) {
            pen = shapeRun(run.from, run.to, pen, out);
        }
        return pen;
    }

    /** HarfBuzz shapes all that it is given by the rules of the first script in it, so it gets one at a time. */
    private int endOfRun(int from, int to) {
        int end = from + 1;
        while (end < to && faceOf[end] == faceOf[from] && levels[end] == levels[from]) {
            end++;
        }
        return endOfScript(text, from, end);
    }

    private double shapeRun(int from, int to, double pen, Glyphs out) {
        return shaper.shape(
                faces.get(faceOf[from]), faceOf[from], text, length(), from, to, isLeftward(from), pen, out);
    }

    /** Asks HarfBuzz, which builds an accented letter from its parts or the reverse, and needs no glyph for what is unseen. */
    private boolean has(int face, int from, int to) {
        trial.count = 0;
        shaper.shape(faces.get(face), face, text, length(), from, to, false, 0, trial);
        for (int i = 0; i < trial.count; i++) {
            if (trial.ids[i] == Face.MISSING) {
                return false;
            }
        }
        return true;
    }

    /** {@code Bidi.requiresBidi} overlooks the scripts that lie outside the first plane. */
    private static boolean mayRunLeftward(int letter) {
        return switch (Character.getDirectionality(letter)) {
            case Character.DIRECTIONALITY_RIGHT_TO_LEFT,
                    Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC,
                    Character.DIRECTIONALITY_ARABIC_NUMBER,
                    Character.DIRECTIONALITY_RIGHT_TO_LEFT_EMBEDDING,
                    Character.DIRECTIONALITY_RIGHT_TO_LEFT_OVERRIDE,
                    Character.DIRECTIONALITY_RIGHT_TO_LEFT_ISOLATE -> true;
            default -> false;
        };
    }

    private record Run(int from, int to) {}
}
