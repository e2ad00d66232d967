package dev.kineo.editor.sentences;

import java.util.List;

/**
 * One thing that an object does, or the heading of one of its states.
 *
 * @param lines the first is of the card's own element
 */
public record Card(List<CardLine> lines) {
    public CardLine head() {
        return lines.get(0);
    }
}
