package dev.kineo.editor.sentences;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Sets out what an object does as cards: first what holds in every state, then each state. */
public final class Cards {
    private final Sentences sentences;
    private final @Nullable Item openedItem;
    private final String opened;

    /** An attribute of one item may be opened, and is then shown although it is not given. */
    public Cards(Sentences sentences, @Nullable Item openedItem, String opened) {
        this.sentences = sentences;
        this.openedItem = openedItem;
        this.opened = opened;
    }

    /** The object, kind or scene whose cards show an item. */
    public static Item ownerOf(Item item) {
        return item.lineage()
                .filter(link -> link.isMachine() || link.parent() == null)
                .findFirst()
                .orElseThrow();
    }

    /** Whether an item is on a card. Objects, kinds, and the files that a scene names are not. */
    public static boolean shows(Item item) {
        return !item.isMachine() && item.parent() != null && !item.is(Tags.RESOURCE) && !item.is(Tags.INCLUDE);
    }

    /** Whether it is a run that only holds its section's last steps, which are then read as that section's own. */
    public static boolean isPlainRun(Item item) {
        Item parent = item.parent();
        return item.is(Role.RUN)
                && parent != null
                && !parent.isMachine()
                && item.element().attributeCount() == 0
                && !item.children().isEmpty()
                && parent.lastChild() == item
                && parent.children().stream()
                                .filter(child -> child.is(Role.RUN))
                                .count()
                        == 1;
    }

    public List<Card> of(Item owner) {
        List<Card> cards = new ArrayList<>();
        owner.children().stream()
                .filter(child -> shows(child) && !child.is(Tags.STATE))
                .forEach(child -> cards.add(card(child)));
        owner.children(Tags.STATE).forEach(state -> {
            cards.add(new Card(List.of(new CardLine(state, 0, CardLine.Sort.STATE, sentence(state)))));
            state.children().forEach(child -> cards.add(card(child)));
        });
        return cards;
    }

    private Card card(Item item) {
        List<CardLine> lines = new ArrayList<>();
        addLines(item, 0, lines);
        return new Card(List.copyOf(lines));
    }

    private void addLines(Item item, int depth, List<CardLine> lines) {
        List<Piece> pieces = new ArrayList<>(sentence(item));
        List<Item> steps = new ArrayList<>();
        for (Item child : item.children()) {
            if (child.is(Role.CONDITION)) {
                pieces.add(Piece.words(item, ", "));
                pieces.addAll(sentence(child));
            } else if (isPlainRun(child) && child != openedItem) {
                steps.addAll(child.children());
            } else {
                steps.add(child);
            }
        }
        Optional<Field> destination = Optional.ofNullable(item.type())
                .flatMap(Sentences::destination)
                .filter(field -> !item.value(field.id()).isEmpty()
                        || (item == openedItem && field.id().equals(opened)));
        CardLine.Sort sort = lines.isEmpty() ? CardLine.Sort.HEAD : sortOf(item);
        if (sort != CardLine.Sort.OPTION && (!steps.isEmpty() || destination.isPresent())) {
            pieces.add(Piece.words(item, ":"));
        }
        if (lines.isEmpty() && pieces.get(0).field() == null) {
            pieces.set(0, Piece.words(item, StringUtils.capitalize(pieces.get(0).text())));
        }
        lines.add(new CardLine(item, depth, sort, List.copyOf(pieces)));
        steps.forEach(step -> addLines(step, step.is(Role.OTHERWISE) ? depth : depth + 1, lines));
        destination.ifPresent(field ->
                lines.add(new CardLine(item, depth + 1, CardLine.Sort.DESTINATION, sentences.labelled(item, field))));
    }

    private List<Piece> sentence(Item item) {
        return sentences.of(item, item == openedItem ? opened : "");
    }

    private static CardLine.Sort sortOf(Item item) {
        ElementType type = item.type();
        if (type == null || !type.isTalk()) {
            return CardLine.Sort.STEP;
        }
        return type.children().isEmpty() ? CardLine.Sort.SPEECH : CardLine.Sort.OPTION;
    }
}
