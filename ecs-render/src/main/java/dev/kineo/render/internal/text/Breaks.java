package dev.kineo.render.internal.text;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Where a text may be divided, by Unicode's rules. The JDK's own are out of date: they break inside "it’s" and "12:30".
 * ICU is loaded only when it is first needed, and kineo.jar has only the parts of it that this class uses.
 */
final class Breaks {
    private @Nullable BreakIterator lines;
    private @Nullable BreakIterator letters;

    /** Marks the indexes at which a line may begin, and the text's end. */
    void markLines(CharSequence text, BitSet into) {
        lines = lines == null ? BreakIterator.getLineInstance(ULocale.ROOT) : lines;
        mark(lines, text, into);
    }

    /** Marks the indexes at which a letter begins, and the text's end. An accent or a part of an emoji begins none. */
    void markLetters(CharSequence text, BitSet into) {
        letters = letters == null ? BreakIterator.getCharacterInstance(ULocale.ROOT) : letters;
        mark(letters, text, into);
    }

    private static void mark(BreakIterator breaks, CharSequence text, BitSet into) {
        breaks.setText(text);
        for (int at = breaks.first(); at != BreakIterator.DONE; at = breaks.next()) {
            into.set(at);
        }
    }
}
