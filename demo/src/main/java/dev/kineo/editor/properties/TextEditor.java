package dev.kineo.editor.properties;

import com.formdev.flatlaf.FlatClientProperties;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.names.Choice;
import dev.kineo.editor.names.Choices;
import dev.kineo.editor.names.Fields;
import dev.kineo.editor.names.Names;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Thumbnails;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.internal.util.Decimals;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.awt.Color;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JColorChooser;
import javax.swing.JComponent;
import javax.swing.JFileChooser;
import javax.swing.JTextField;
import javax.swing.JToolBar;
import javax.swing.SwingUtilities;
import javax.swing.filechooser.FileNameExtensionFilter;
import org.jspecify.annotations.Nullable;

/**
 * A text field, since a parameter or an expression may stand for nearly anything. What fits the type is added to it: a
 * list to choose from, a thumbnail, a colour picker, or arrow keys that count.
 */
final class TextEditor extends FieldEditor {
    private static final int SWATCH = 16;
    private static final Pattern BACKSLASHES_AND_N = Pattern.compile("(\\\\++)n");

    private final JTextField text = new JTextField(1);
    private final Thumbnails thumbnails;
    private final @Nullable ChoiceList choices;
    private final ObjectPicker picker;
    private Runnable onEnter = () -> {};
    private String shown = "";
    private boolean showing;

    TextEditor(Session session, Field field, Thumbnails thumbnails, ObjectPicker picker) {
        super(session, field);
        this.picker = picker;
        this.thumbnails = thumbnails;
        choices = Choices.areOffered(field)
                ? new ChoiceList(
                        text, thumbnails, () -> session.edits().choices().of(items.get(0), field), value -> {
                            choose(value);
                            onEnter.run();
                        })
                : null;
        Widgets.selectAllOnFocus(text);
        text.addActionListener(event -> {
            if (choices == null || !choices.accept()) {
                commit();
                onEnter.run();
            }
            text.selectAll();
        });
        text.addFocusListener(new FocusAdapter() {
            @Override
            public void focusGained(FocusEvent event) {

                if (text.getParent() instanceof JComponent parent) {
                    parent.scrollRectToVisible(text.getBounds());
                }
            }

            @Override
            public void focusLost(FocusEvent event) {
                if (!event.isTemporary()) {
                    commit();
                    text.setCaretPosition(0);
                }
            }
        });
        Widgets.onKey(text, "ESCAPE", this::revert);
        addHelpers();
    }

    @Override
    JTextField widget() {
        return text;
    }

    @Override
    void show(String value, boolean mixed) {
        shown = field.type() == FieldType.TEXT ? escaped(value) : value.replace("\n", "\\n");
        display(shown);
        String placeholder = mixed ? "several values" : Fields.whenEmpty(field);
        text.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, placeholder);
        String effective = value.isEmpty() && !mixed ? field.value() : value;
        Icon icon = switch (field.type()) {
            case COLOR ->
                Fields.literal(field, effective)
                        .map(rgb -> thumbnails.of(null, (Integer) rgb, SWATCH))
                        .orElse(null);
            case GRAPH_ID ->
                Optional.of(effective)
                        .filter(id -> !id.isEmpty())
                        .flatMap(id -> session.edits().choices().picture(id))
                        .map(choice -> thumbnails.of(choice.picture(), choice.fill(), SWATCH))
                        .orElse(null);
            case FILE ->
                Names.file(items.get(0), field.id())
                        .filter(file -> !mixed && Choices.hasExtension(file, Choices.PICTURE_FILES))
                        .map(file -> thumbnails.of(Choice.Sheet.whole(file), null, SWATCH))
                        .orElse(null);
            default -> null;
        };
        text.putClientProperty(FlatClientProperties.TEXT_FIELD_LEADING_ICON, icon);
    }

    @Override
    void commit() {
        String typed = text.getText().strip();
        if (choices != null) {
            choices.close();
        }
        if (!typed.equals(shown.strip())) {
            shown = typed;
            write(field.type() == FieldType.TEXT ? unescaped(typed) : typed);
        }
    }

    @Override
    void focus() {
        super.focus();
        text.selectAll();
    }

    /** Called when Enter or a choice from the list has been taken, whether that changed anything or not. */
    void onEnter(Runnable listener) {
        onEnter = listener;
    }

    void revert() {
        display(shown);
    }

    void openChoices() {
        if (choices != null) {
            choices.toggle();
        }
    }

    /** The items are those of now, since the field may be gone or show others by the time of the click. */
    void pickObject() {
        List<Item> asking = items;
        picker.pick("Click the object for “%s”".formatted(field.label()), name -> {
            revert();
            if (asking.stream().allMatch(Item::isAlive)) {
                session.edits().set(asking, field, name);
                SwingUtilities.invokeLater(onEnter);
            }
        });
    }

    /** A line break is shown as a backslash and an n. Backslashes that would read as that are doubled. */
    private static String escaped(String value) {
        return value.replaceAll("\\\\++(?=[n\n])", "$0$0").replace("\n", "\\n");
    }

    private static String unescaped(String typed) {
        return BACKSLASHES_AND_N.matcher(typed).replaceAll(match -> {
            int count = match.group(1).length();
            return Matcher.quoteReplacement("\\".repeat(count / 2) + (count % 2 == 0 ? "n" : "\n"));
        });
    }

    private void display(String value) {
        showing = true;
        if (!text.getText().equals(value)) {
            text.setText(value);
            text.setCaretPosition(0);
        }
        showing = false;
        if (choices != null) {
            choices.close();
        }
    }

    private void choose(String value) {
        display(value);
        commit();
    }

    private void addHelpers() {
        JToolBar helpers = new JToolBar();
        if (field.type() == FieldType.FILE) {
            helpers.add(Widgets.iconButton(Glyph.OPEN, "Browse", this::browse));
        }
        if (field.type() == FieldType.COLOR) {
            helpers.add(Widgets.iconButton(Glyph.MORE, "Pick a colour", this::pickColor));
        }
        if (field.type() == FieldType.OBJ_ID && !Item.isNaming(field)) {
            JButton pick =
                    Widgets.iconButton(Glyph.TARGET, "Click it in the view", () -> session.attempt(this::pickObject));
            pick.setName("pick " + field.id());
            helpers.add(pick);
        }
        ChoiceList list = choices;
        if (list != null) {
            helpers.add(Widgets.iconButton(Glyph.MORE, "Choose", () -> session.attempt(list::toggle)));
            Widgets.onEdit(text, () -> {
                if (!showing && text.isFocusOwner()) {
                    list.narrow();
                }
            });
        }
        if (helpers.getComponentCount() > 0) {
            text.putClientProperty(FlatClientProperties.TEXT_FIELD_TRAILING_COMPONENT, helpers);
        }
        if (field.type().isNumber()) {
            Map.of("UP", 1, "DOWN", -1, "shift UP", 10, "shift DOWN", -10)
                    .forEach((key, steps) -> Widgets.onKey(text, key, () -> count(steps)));
        }
    }

    /** A share or a factor goes in tenths, and anything else in ones. */
    private void count(int steps) {
        String now = Stream.of(text.getText().strip(), field.value(), "0")
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElseThrow();
        boolean fine = field.type() == FieldType.FLOAT && (field.value().equals("1") || now.matches("-?0[.,]\\d+"));
        Fields.literal(field, now)
                .filter(Double.class::isInstance)
                .map(number -> Decimals.plain((Double) number + steps * (fine ? 0.1 : 1)))
                .filter(next -> Fields.literal(field, next).isPresent())
                .ifPresent(this::choose);
    }

    private void pickColor() {
        int rgb = (Integer)
                Fields.literal(field, shown.isEmpty() ? field.value() : shown).orElse(0xffffff);
        Color picked = JColorChooser.showDialog(text, field.label(), new Color(rgb), false);
        if (picked != null) {
            choose("#%06x".formatted(picked.getRGB() & 0xffffff));
        }
    }

    private void browse() {
        JFileChooser chooser =
                new JFileChooser(session.document().file().folder().toFile());
        if (!field.options().isEmpty()) {
            chooser.setFileFilter(new FileNameExtensionFilter(
                    String.join(", ", field.options()), field.options().toArray(String[]::new)));
        }
        if (chooser.showOpenDialog(text) == JFileChooser.APPROVE_OPTION) {
            session.attempt(() -> choose(session.edits()
                    .choices()
                    .nameOf(session.imports().inside(chooser.getSelectedFile().toPath()))));
        }
    }
}
