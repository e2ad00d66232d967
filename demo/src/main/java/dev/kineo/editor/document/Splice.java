package dev.kineo.editor.document;

import dev.kineo.xml.internal.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** Replaces the text that stands at an offset. */
public record Splice(int start, String removed, String inserted) {
    public static Splice insert(int at, String text) {
        return new Splice(at, "", text);
    }

    public static Splice replace(Source source, int start, int end, String text) {
        return new Splice(start, source.text(start, end), text);
    }

    /** The smallest splice of whole characters that turns one text into the other. */
    public static Splice between(String before, String after) {
        int head = StringUtils.getCommonPrefix(before, after).length();
        if (head > 0 && Character.isHighSurrogate(before.charAt(head - 1))) {
            head--;
        }
        int most = Math.min(before.length(), after.length()) - head;
        int tail = 0;
        while (tail < most && before.charAt(before.length() - 1 - tail) == after.charAt(after.length() - 1 - tail)) {
            tail++;
        }
        if (tail > 0 && Character.isLowSurrogate(before.charAt(before.length() - tail))) {
            tail--;
        }
        return new Splice(
                head, before.substring(head, before.length() - tail), after.substring(head, after.length() - tail));
    }

    public int end() {
        return start + removed.length();
    }

    /** Applies splices that do not overlap, and whose offsets all count in the given text. */
    public static String apply(String text, List<Splice> splices) {
        StringBuilder result = new StringBuilder(text.length() + 64);
        int reached = 0;
        for (Splice splice : sorted(splices)) {
            result.append(text, reached, splice.start).append(splice.inserted);
            reached = splice.end();
        }
        return result.append(text, reached, text.length()).toString();
    }

    static List<Splice> sorted(List<Splice> splices) {
        return splices.stream()
                .sorted(Comparator.comparingInt(Splice::start).thenComparingInt(Splice::end))
                .toList();
    }

    /** What undoes sorted splices. */
    static List<Splice> inverse(List<Splice> splices) {
        List<Splice> inverse = new ArrayList<>();
        int shift = 0;
        for (Splice splice : splices) {
            inverse.add(new Splice(splice.start + shift, splice.inserted, splice.removed));
            shift += splice.growth();
        }
        return inverse;
    }

    int growth() {
        return inserted.length() - removed.length();
    }
}
