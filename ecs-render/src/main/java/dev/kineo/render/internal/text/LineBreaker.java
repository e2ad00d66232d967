package dev.kineo.render.internal.text;

import java.util.Arrays;
import java.util.BitSet;

/**
 * Divides a text into lines: at its line ends, and wherever else a width makes it. A line takes as many words as fit; a
 * word that cannot fit is broken between letters. Spaces at a line's end hang outside it, and a soft hyphen there shows.
 *
 * <p>A paragraph is shaped once, to guess where each line ends. Kerning and joining change at a break, so each guess is
 * then checked by shaping the line itself.
 */
final class LineBreaker {
    private static final String PARAGRAPH_ENDS = "\n\r\u0085\u2029";

    /** These end a line, and the paragraph keeps its direction. */
    private static final String LINE_ENDS = PARAGRAPH_ENDS + "\u000b\f\u2028";

    private static final char SOFT_HYPHEN = '\u00ad';

    /** How much narrower a line may be than it is guessed to be, in ems. */
    private static final double SLACK = 1;

    /** A text must fit in the width that it was measured to have, whatever the rounding. */
    private static final double ROUNDING = 1e-9;

    private final TextRuns runs;
    private final Glyphs whole = new Glyphs();

    /** How far the characters at each index move the pen. */
    private double[] advances = new double[16];

    LineBreaker(TextRuns runs) {
        this.runs = runs;
    }

    static boolean isLineEnd(char character) {
        return LINE_ENDS.indexOf(character) >= 0;
    }

    /** Gives each line of the text in turn. The room is in ems, or 0 for no limit. */
    void divide(double room, Lines lines) {
        int paragraphEnd = -1;
        for (int from = 0; from <= runs.length(); ) {
            if (from > paragraphEnd) {
                paragraphEnd = find(PARAGRAPH_ENDS, from);
                runs.beginParagraph(from, paragraphEnd);
            }
            int end = find(LINE_ENDS, from);
            wrap(from, end, room, lines);
            boolean pair = end + 1 < runs.length() && runs.charAt(end) == '\r' && runs.charAt(end + 1) == '\n';
            from = end + (pair ? 2 : 1);
        }
    }

    private void wrap(int start, int end, double room, Lines lines) {
        boolean fits = room == 0 || measure(start, end) <= room + ROUNDING;
        int from = start;
        do {
            int to = fits ? end : lastFit(runs.lineStarts(), from, end, room);
            if (to == from && from < end) {
                to = Math.max(lastFit(runs.letterStarts(), from, end, room), firstLetter(from, end));
            }
            lines.add(runs, from, trimmed(from, to), to, isHyphenated(from, to, end));
            from = to;
        } while (from < end);
    }

    private double measure(int from, int to) {
        advances = advances.length < runs.length() ? new double[2 * runs.length()] : advances;
        Arrays.fill(advances, from, to, 0);
        whole.count = 0;
        double width = runs.shape(from, trimmed(from, to), false, whole);
        for (int i = 0; i < whole.count; i++) {
            advances[whole.clusters[i]] += whole.advances[i];
        }
        return width;
    }

    /** The last of some breaks up to which a line fits, or {@code from} if it fits up to none. */
    private int lastFit(BitSet breaks, int from, int end, double room) {
        int guess = from;
        for (double width = 0; guess < end; guess++) {
            width += advances[guess];
            if (width > room + SLACK && !isSpace(runs.charAt(guess))) {
                break;
            }
        }
        int to = guess == end ? end : breaks.previousSetBit(guess);
        while (to > from && runs.width(from, trimmed(from, to), isHyphenated(from, to, end)) > room + ROUNDING) {
            to = breaks.previousSetBit(trimmed(from, to) - 1);
        }
        return Math.max(from, to);
    }

    /** The least that a line takes: one letter, with the spaces after it. */
    private int firstLetter(int from, int end) {
        int to = Math.min(end, runs.nextLetter(from));
        while (to < end && isSpace(runs.charAt(to))) {
            to++;
        }
        return to;
    }

    private boolean isHyphenated(int from, int to, int end) {
        return to > from && to < end && runs.charAt(to - 1) == SOFT_HYPHEN;
    }

    private int trimmed(int from, int to) {
        int end = to;
        while (end > from && isSpace(runs.charAt(end - 1))) {
            end--;
        }
        return end;
    }

    /** Spaces at which a line may break, the one of no width too. */
    private static boolean isSpace(char character) {
        return Character.isWhitespace(character) || character == '\u200b';
    }

    private int find(String characters, int from) {
        int at = from;
        while (at < runs.length() && characters.indexOf(runs.charAt(at)) < 0) {
            at++;
        }
        return at;
    }

    interface Lines {
        /** A line, of which the part up to {@code shown} is drawn, and the rest is spaces. */
        void add(TextRuns runs, int from, int shown, int to, boolean hyphenated);
    }
}
