package dev.kineo.editor.sentences;

import dev.kineo.editor.document.Item;
import dev.kineo.xml.internal.Field;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of a sentence: some words, or one field.
 *
 * @param item the element that it tells of
 * @param text as it is read
 * @param field the attribute that it stands for; null for mere words
 * @param sort how it is shown
 */
public record Piece(Item item, String text, @Nullable Field field, Sort sort) {
    public static Piece words(Item item, String text) {
        return new Piece(item, text, null, Sort.WORDS);
    }

    public boolean is(Item other, String attribute) {
        return item == other && field != null && field.id().equalsIgnoreCase(attribute);
    }

    public enum Sort {
        WORDS,
        /** A value that the file gives. */
        GIVEN,
        /** What a field that is left out stands for. */
        IMPLIED,
        /** The label of a field that has yet to be filled in. */
        MISSING
    }
}
