package dev.kineo.editor.properties;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.session.Session;
import dev.kineo.xml.internal.Field;
import java.util.List;
import javax.swing.JComponent;

/** The widget for one attribute of the selected items. */
abstract class FieldEditor {
    final Session session;
    final Field field;
    List<Item> items = List.of();

    FieldEditor(Session session, Field field) {
        this.session = session;
        this.field = field;
    }

    abstract JComponent widget();

    /** Shows what the items say, or that they differ. */
    abstract void show(String value, boolean mixed);

    /** Writes what has been typed and not yet written. */
    void commit() {}

    /** Asking at once, not later, has Swing hold back the keys that are typed until the focus has arrived. */
    void focus() {
        widget().requestFocusInWindow();
    }

    final void edit(List<Item> newItems) {
        items = newItems;
        String value = items.get(0).value(field.id());
        boolean mixed = items.stream().anyMatch(item -> !item.value(field.id()).equals(value));
        show(mixed ? "" : value, mixed);
        widget().setEnabled(session.document().file().whyReadOnly().isEmpty()
                && (items.size() == 1 || !Item.isNaming(field)));
    }

    final void write(String value) {
        if (items.stream().allMatch(Item::isAlive)) {
            session.attempt(() -> session.edits().set(items, field, value));
            edit(items);
        }
    }
}
