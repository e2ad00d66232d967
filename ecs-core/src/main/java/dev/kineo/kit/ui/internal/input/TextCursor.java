package dev.kineo.kit.ui.internal.input;

import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Where a caret may stand in a text: between what a reader takes for letters, or between words. */
final class TextCursor {
    private static final Pattern LETTER = Pattern.compile("\\X");
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}\\p{N}_]+");

    /** An accent that was typed by itself is deleted by itself. A variation selector belongs to its emoji. */
    private static final Pattern ACCENT = Pattern.compile("[\\p{Mn}\\p{Mc}&&[^\\uFE00-\\uFE0F]]");

    private TextCursor() {}

    static int next(String text, int index, boolean word) {
        return (word ? WORD : LETTER)
                .matcher(text)
                .results()
                .mapToInt(MatchResult::end)
                .filter(end -> end > index)
                .findFirst()
                .orElse(text.length());
    }

    static int previous(String text, int index, boolean word) {
        return (word ? WORD : LETTER)
                .matcher(text)
                .results()
                .mapToInt(MatchResult::start)
                .takeWhile(start -> start < index)
                .max()
                .orElse(0);
    }

    /** Where what Backspace deletes begins. */
    static int erased(String text, int index, boolean word) {
        int last = index == 0 ? 0 : text.offsetByCodePoints(index, -1);
        return !word && ACCENT.matcher(text.substring(last, index)).matches() ? last : previous(text, index, word);
    }

    /** An index that the game may have made stale by setting the variable. */
    static int within(String text, int index) {
        int inside = Math.max(0, Math.min(text.length(), index));
        return inside > 0 && inside < text.length() && Character.isLowSurrogate(text.charAt(inside))
                ? inside - 1
                : inside;
    }
}
