package dev.kineo.editor.sentences;

import dev.kineo.editor.document.Item;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One line of a card.
 *
 * @param item the element that it begins with
 * @param depth how far it is indented
 * @param sort how it is shown
 * @param pieces its sentence, and those of the conditions that belong to it
 */
public record CardLine(Item item, int depth, Sort sort, List<Piece> pieces) {
    public String text() {
        return pieces.stream().map(Piece::text).collect(Collectors.joining()).replace('\u00a0', ' ');
    }

    public List<Piece> fields() {
        return pieces.stream().filter(piece -> piece.field() != null).toList();
    }

    public enum Sort {
        /** It stands over the cards of a state. */
        STATE,
        /** The first of a card. */
        HEAD,
        STEP,
        /** A line of a talk, whose first piece is its speaker. */
        SPEECH,
        OPTION,
        /** The state that its item, a section, goes to. */
        DESTINATION
    }
}
