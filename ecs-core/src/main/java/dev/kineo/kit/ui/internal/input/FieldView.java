package dev.kineo.kit.ui.internal.input;

import dev.kineo.scene.Align;
import dev.kineo.scene.TextStyle;
import dev.kineo.text.Fonts;
import dev.kineo.text.TextLayout;
import java.util.List;

/**
 * The whole letters of a field's text that fit its box, with the caret among them.
 *
 * @param first the index in the text at which they begin
 * @param layout of those letters alone
 * @param left where they begin, in the field's own space
 */
public record FieldView(String shown, int first, TextLayout layout, TextStyle style, double left) {
    private static final double INSET = 0.45;

    static FieldView of(Key key, Fonts fonts) {
        TextStyle style = key.style.withAlign(Align.LEFT).withWrap(0);
        String text = key.text.replaceAll("[\\p{Cntrl}\\u0085\\u2028\\u2029]", " ");
        double room = key.width - 2 * INSET * style.size();
        List<TextLayout.Letter> letters =
                fonts.layout(text, style).lines().get(0).letters();
        int caret = (int)
                letters.stream().filter(letter -> letter.end() <= key.caret).count();
        int first = Math.min(caret, (int)
                letters.stream().filter(letter -> letter.end() <= key.first).count());
        double[] before = new double[letters.size() + 1];
        for (int i = 0; i < letters.size(); i++) {
            before[i + 1] =
                    before[i] + Math.abs(letters.get(i).after() - letters.get(i).before());
        }
        while (first < caret && before[caret] - before[first] > room) {
            first++;
        }
        while (first > 0 && before[letters.size()] - before[first - 1] <= room) {
            first--;
        }
        int last = caret;
        while (last < letters.size() && before[last + 1] - before[first] <= room) {
            last++;
        }
        int from = first == 0 ? 0 : letters.get(first - 1).end();
        String shown = text.substring(
                from, last == letters.size() ? text.length() : letters.get(last).start());
        return new FieldView(shown, from, fonts.layout(shown, style), style, key.left + INSET * style.size());
    }

    /** An index of the whole text as one of what is shown. */
    public int inShown(int index) {
        return Math.max(0, Math.min(shown.length(), index - first));
    }

    /** All that a view depends on. */
    record Key(String text, TextStyle style, double left, double width, int first, int caret) {}
}
