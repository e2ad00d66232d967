package dev.kineo.editor.properties;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.names.Fields;
import dev.kineo.editor.session.Session;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.util.List;
import javax.swing.JCheckBox;
import javax.swing.JComponent;

/** A check box, for a flag that is plainly on or off. */
final class FlagEditor extends FieldEditor {
    private final JCheckBox box = new JCheckBox();

    FlagEditor(Session session, Field field) {
        super(session, field);
        box.addActionListener(event -> write(box.isSelected() ? "1" : "0"));
    }

    /** A flag with no default has a third value, which is to leave things alone; and an expression needs text. */
    static boolean fits(Field field, List<Item> items) {
        return field.type() == FieldType.BOOL
                && Fields.literal(field, field.value()).isPresent()
                && items.stream()
                        .map(item -> item.value(field.id()))
                        .allMatch(value ->
                                value.isEmpty() || Fields.literal(field, value).isPresent());
    }

    @Override
    JComponent widget() {
        return box;
    }

    @Override
    void show(String value, boolean mixed) {
        box.setSelected(
                !mixed && field.parse(value.isEmpty() ? field.value() : value).equals(true));
        box.setText(mixed ? "several values" : "");
    }
}
