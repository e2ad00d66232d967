package dev.kineo.editor.document;

import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.Schema;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Builds the items of a text that was read again, and keeps each old item whose start tag the splices left standing. */
final class ItemTreeBuilder {
    private final Schema schema;
    private final List<Item> survivors;
    private final List<Item> items;

    /** Where each survivor starts in the new text. Both trees are walked in document order, so one cursor finds them. */
    private final int[] starts;

    private int cursor;
    private boolean reshaped;

    /** The old items are in document order. */
    ItemTreeBuilder(Schema schema, List<Item> old, List<Splice> splices) {
        this.schema = schema;
        items = new ArrayList<>(old.size());
        survivors = new ArrayList<>(old.size());
        starts = new int[old.size()];
        int next = 0;
        int shift = 0;
        for (Item item : old) {
            int start = item.element.start();
            for (; next < splices.size() && splices.get(next).end() <= start; next++) {
                shift += splices.get(next).growth();
            }
            if (next == splices.size() || splices.get(next).start() > start) {
                starts[survivors.size()] = start + shift;
                survivors.add(item);
            }
            item.alive = false;
        }
    }

    Item build(Element element, @Nullable Item parent) {
        while (cursor < survivors.size() && starts[cursor] < element.start()) {
            cursor++;
        }
        Item item = cursor < survivors.size() && starts[cursor] == element.start() ? survivors.get(cursor) : null;
        if (item == null || item.parent() != parent || !item.is(element.name())) {
            item = new Item(element, parent, schema);
            reshaped = true;
        }
        item.element = element;
        item.alive = true;
        items.add(item);
        Item[] children = new Item[element.children().size()];
        for (int i = 0; i < children.length; i++) {
            children[i] = build(element.children().get(i), item);
        }
        reshaped |= children.length != item.children.size();
        item.children = List.of(children);
        return item;
    }

    /** The new items, in document order. */
    List<Item> items() {
        return Collections.unmodifiableList(items);
    }

    /** Whether an element came, went or moved. */
    boolean isReshaped() {
        return reshaped;
    }
}
