package dev.kineo.editor.properties;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.names.Fields;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Thumbnails;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.xml.internal.Field;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextField;

/** The fields of one sort of element, under their headings. It is kept, and shown again for the next such element. */
final class Form extends JPanel {
    private static final int LABEL_WIDTH = 112;
    private static final int SECOND_LABEL_WIDTH = 72;

    /** A heading over at least this many numbers, and nothing else, gets them in pairs. */
    private static final int LEAST_PAIRED = 4;

    final List<FieldEditor> editors = new ArrayList<>();

    private int row;

    Form(Session session, List<Slot> slots, Thumbnails thumbnails, ObjectPicker picker) {
        super(new GridBagLayout());
        Widgets.pad(this, 2, 12, 12, 12);
        Map<String, List<Slot>> groups = slots.stream()
                .collect(Collectors.groupingBy(slot -> slot.field.group(), LinkedHashMap::new, Collectors.toList()));
        Stream.concat(Stream.of(""), groups.keySet().stream()).distinct().forEach(heading -> {
            List<Slot> group = groups.getOrDefault(heading, List.of());
            if (!heading.isEmpty()) {
                place(Widgets.pad(Widgets.label(heading, Ink.TEXT, "bold"), 12, 0, 3, 0), 0, 4, 1);
                row++;
            }
            boolean paired = group.size() >= LEAST_PAIRED
                    && group.stream().allMatch(slot -> slot.field.type().isNumber());
            for (int i = 0; i < group.size(); i++) {
                Slot slot = group.get(i);
                boolean second = paired && i % 2 == 1;
                addRow(
                        slot.checkBox
                                ? new FlagEditor(session, slot.field)
                                : new TextEditor(session, slot.field, thumbnails, picker),
                        second,
                        paired);
                row += !paired || second || i == group.size() - 1 ? 1 : 0;
            }
        });
    }

    private void addRow(FieldEditor editor, boolean second, boolean paired) {
        Field field = editor.field;
        JComponent widget = editor.widget();
        JLabel label = Widgets.pad(Widgets.label(Fields.label(field), Ink.MUTED, ""), 0, second ? 10 : 0, 0, 4);
        label.setPreferredSize(new Dimension(
                UIScale.scale(second ? SECOND_LABEL_WIDTH + 10 : LABEL_WIDTH), label.getPreferredSize().height));
        label.setMinimumSize(label.getPreferredSize());
        label.setLabelFor(widget);
        String tip = Widgets.tip((field.label() + " (" + field.id() + ")\n" + field.about()).strip());
        label.setToolTipText(tip);
        widget.setToolTipText(tip);
        widget.setName(field.id());
        if (widget instanceof JTextField) {
            widget.setPreferredSize(new Dimension(UIScale.scale(40), UIScale.scale(24)));
            widget.setMinimumSize(widget.getPreferredSize());
        }
        place(label, second ? 2 : 0, 1, 0);
        place(widget, second ? 3 : 1, paired ? 1 : 3, paired ? 1 : 0.01);
        editors.add(editor);
    }

    private void place(JComponent component, int column, int span, double weight) {
        int gap = UIScale.scale(2);
        add(
                component,
                new GridBagConstraints(
                        column,
                        row,
                        span,
                        1,
                        span == 4 ? 0 : weight,
                        0,
                        GridBagConstraints.WEST,
                        GridBagConstraints.HORIZONTAL,
                        new Insets(gap, 0, gap, 0),
                        0,
                        0));
    }

    /** A field, and whether a check box can stand for it. */
    record Slot(Field field, boolean checkBox) {}
}
