package dev.kineo.editor.document;

import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.Schema;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds the items of a text that was read again, and keeps each old item whose start tag the splices left standing. */
final class Regrowth {
    private final Schema schema;
    private final Map<Integer, Item> survivors = new HashMap<>();
    private boolean reshaped;

    Regrowth(Schema schema, @Nullable Item oldRoot, List<Splice> splices) {
        this.schema = schema;
        int next = 0;
        int shift = 0;
        for (Item item : oldRoot == null ? List.<Item>of() : oldRoot.subtree()) {
            int start = item.element.start();
            for (; next < splices.size() && splices.get(next).end() <= start; next++) {
                shift += splices.get(next).growth();
            }
            if (next == splices.size() || splices.get(next).start() > start) {
                survivors.put(start + shift, item);
            }
            item.alive = false;
        }
    }

    Item grow(Element element, @Nullable Item parent) {
        Item item = survivors.get(element.start());
        if (item == null || item.parent() != parent || !item.is(element.name())) {
            item = new Item(element, parent, schema);
            reshaped = true;
        }
        item.element = element;
        item.alive = true;
        Item[] children = new Item[element.children().size()];
        for (int i = 0; i < children.length; i++) {
            children[i] = grow(element.children().get(i), item);
        }
        reshaped |= children.length != item.children.size();
        item.children = List.of(children);
        return item;
    }

    /** Whether an element came, went or moved. */
    boolean isReshaped() {
        return reshaped;
    }
}
