package dev.kineo.editor.parts;

import dev.kineo.editor.names.Choice;
import java.util.List;

/**
 * Something that a part asks.
 *
 * @param id the key of its answer
 * @param label for people
 * @param value the answer that is suggested, or an empty string
 * @param empty what no answer stands for; an empty string if one is required
 * @param choices what it offers, which may be nothing
 */
public record Question(String id, String label, String value, String empty, List<Choice> choices) {
    static Question required(String id, String label, String value, List<Choice> choices) {
        return new Question(id, label, value, "", choices);
    }

    static Question optional(String id, String label, String empty, List<Choice> choices) {
        return new Question(id, label, "", empty, choices);
    }
}
