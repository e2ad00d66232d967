package dev.kineo.editor.logic;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.parts.Part;
import dev.kineo.editor.parts.Question;
import dev.kineo.editor.parts.Room;
import dev.kineo.editor.properties.ChoiceField;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Thumbnails;
import dev.kineo.editor.ui.Widgets;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import org.jspecify.annotations.Nullable;

/** Asks a ready-made part's questions, and has it written. A refusal is shown here, and the answers stay. */
final class PartForm extends JPanel {
    private static final int WIDTH = 380;

    private final Room room;
    private final Runnable done;
    private final Runnable closing;
    private final Map<String, JTextField> fields = new LinkedHashMap<>();
    private final JTextArea fault = Widgets.pad(Widgets.paragraph(Ink.ERROR, "-1"), 6, 0, 0, 0);

    PartForm(Part part, Room room, Thumbnails thumbnails, Runnable closing, Runnable done) {
        super(new BorderLayout());
        this.room = room;
        this.closing = closing;
        this.done = done;
        JLabel title = Widgets.label(
                part.title().label()
                        + room.selected().map(object -> ": " + object.title()).orElse(""),
                Ink.TEXT,
                "bold +1");
        title.setIcon(Glyph.PART.icon(Ink.LIVE));
        title.setIconTextGap(UIScale.scale(8));
        JTextArea about = Widgets.pad(Widgets.paragraph(Ink.MUTED, "-1"), 6, 0, 8, 0);
        say(about, part.title().about());
        fault.setName("part fault");
        fault.setVisible(false);
        JPanel rows = Widgets.pad(new JPanel(new GridBagLayout()), 12, 14, 12, 14);
        rows.setOpaque(false);
        addRow(rows, null, title);
        addRow(rows, null, about);
        for (Question question : room.questions()) {
            JTextField field = new ChoiceField(question.value(), question.choices(), thumbnails, this::make);
            field.setName("answer " + question.id());
            field.putClientProperty(
                    FlatClientProperties.PLACEHOLDER_TEXT, question.empty().isEmpty() ? "required" : question.empty());
            JLabel label = Widgets.pad(Widgets.label(question.label(), Ink.MUTED, ""), 0, 0, 0, 12);
            label.setLabelFor(field);
            fields.put(question.id(), field);
            addRow(rows, label, field);
        }
        addRow(rows, null, fault);
        addRow(rows, null, buttons());
        add(rows);
    }

    /** Goes to the first answer that is needed, or else to the first. */
    void focus() {
        Stream.concat(
                        room.questions().stream()
                                .filter(question -> question.empty().isEmpty())
                                .map(question -> fields.get(question.id())),
                        fields.values().stream())
                .findFirst()
                .ifPresent(JTextField::requestFocusInWindow);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(UIScale.scale(WIDTH), super.getPreferredSize().height);
    }

    private JComponent buttons() {
        JButton cancel = new JButton("Cancel");
        cancel.addActionListener(event -> closing.run());
        JButton make = new JButton("Make It") {
            @Override
            public boolean isDefaultButton() {
                return true;
            }
        };
        make.setName("make part");
        make.addActionListener(event -> make());
        Box buttons = Widgets.pad(Box.createHorizontalBox(), 8, 0, 0, 0);
        Stream.of(Box.createHorizontalGlue(), cancel, Box.createHorizontalStrut(UIScale.scale(8)), make)
                .forEach(buttons::add);
        return buttons;
    }

    private void make() {
        try {
            room.make(fields.entrySet().stream()
                    .collect(Collectors.toMap(
                            Map.Entry::getKey, entry -> entry.getValue().getText())));
            closing.run();
            done.run();
        } catch (Refusal refusal) {
            say(fault, refusal.getMessage());
            fault.setVisible(true);
            revalidate();
        }
    }

    /** A paragraph knows its height only once it has a width. */
    private static void say(JTextArea paragraph, String text) {
        paragraph.setText(text);
        paragraph.setPreferredSize(null);
        paragraph.setSize(UIScale.scale(WIDTH - 34), Short.MAX_VALUE);
        paragraph.setPreferredSize(new Dimension(1, paragraph.getPreferredSize().height));
    }

    private static void addRow(JPanel rows, @Nullable JLabel label, JComponent widget) {
        GridBagConstraints cell = new GridBagConstraints();
        cell.fill = GridBagConstraints.HORIZONTAL;
        cell.insets = new Insets(UIScale.scale(2), 0, UIScale.scale(2), 0);
        if (label != null) {
            rows.add(label, cell);
        }
        cell.weightx = 1;
        cell.gridwidth = GridBagConstraints.REMAINDER;
        rows.add(widget, cell);
    }
}
