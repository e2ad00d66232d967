package dev.kineo.editor.sentences;

import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Wording;
import org.jspecify.annotations.Nullable;

/**
 * Something that Add offers.
 *
 * @param type the element
 * @param wording the form of its sentence, if it has one
 */
public record Addition(ElementType type, @Nullable Wording wording) {
    /** How it will read, where that says more than its label. */
    public String sample() {
        String sample = wording == null ? "" : Sentences.sample(type, wording);
        return sample.equalsIgnoreCase(type.label()) || type.isTalk() ? "" : sample;
    }
}
