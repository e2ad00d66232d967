package dev.kineo.editor.properties;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.names.Fields;
import dev.kineo.editor.names.Names;
import dev.kineo.editor.preview.Problem;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.ScrollsVertically;
import dev.kineo.editor.ui.Thumbnails;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.xml.internal.Attribute;
import dev.kineo.xml.internal.Field;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** What the selection is, what is wrong with it, and its fields. */
public final class PropertyPanel extends JPanel {
    private static final String UNKNOWN = "Not in the schema: clear to remove";
    private static final int MOST_PROBLEMS = 3;

    private final Session session;
    private final Thumbnails thumbnails = new Thumbnails();
    private final Map<List<Form.Slot>, Form> forms = new HashMap<>();
    private final JLabel title = Widgets.label("", Ink.TEXT, "bold +1");
    private final JButton addButton = Widgets.iconButton(Glyph.ADD, "Add to this", this::showAddMenu);
    private final JTextArea about = Widgets.pad(Widgets.paragraph(Ink.MUTED, "-1"), 0, 12, 8, 12);
    private final JTextArea faults = Widgets.pad(Widgets.paragraph(Ink.ERROR, "-1"), 8, 12, 8, 12);
    private final JPanel page = new Page();
    private @Nullable Form form;
    private final ObjectPicker picker;
    private List<Item> shown = List.of();

    public PropertyPanel(Session session, ObjectPicker picker) {
        super(new BorderLayout());
        this.picker = picker;
        this.session = session;
        setName("properties");
        JPanel header = Widgets.pad(new JPanel(new BorderLayout()), 8, 12, 2, 8);
        title.setIconTextGap(UIScale.scale(8));
        header.add(title);
        header.add(addButton, BorderLayout.EAST);
        header.setPreferredSize(new Dimension(0, UIScale.scale(38)));
        page.add(about, BorderLayout.NORTH);
        JPanel holder = new Page();
        holder.add(page, BorderLayout.NORTH);
        add(header, BorderLayout.NORTH);
        add(Widgets.scrolling(holder));
        add(faults, BorderLayout.SOUTH);
        session.on(Topic.COMMIT, () -> editors().forEach(FieldEditor::commit));
        session.on(Topic.SELECTION, this::followSelection);
        session.on(Topic.PROBLEMS, this::followProblems);

        session.on(Topic.FILES, thumbnails::forget);
        followSelection();
        SwingUtilities.invokeLater(this::prepareObjectForm);
    }

    /** Puts the caret in an attribute's field; with an empty name, in the first that must be filled, or else the first. */
    public void focus(String attribute) {
        Stream.of(
                        editors().stream().filter(editor -> editor.field.id().equalsIgnoreCase(attribute)),
                        editors().stream().filter(editor -> editor.field.is(Field.Trait.REQUIRED)),
                        editors().stream())
                .flatMap(Function.identity())
                .findFirst()
                .ifPresent(FieldEditor::focus);
    }

    /** It follows nothing while another tab hides it. */
    @Override
    public void setVisible(boolean visible) {
        boolean returning = visible && !isVisible();
        if (!visible) {
            editors().forEach(FieldEditor::commit);
        }
        super.setVisible(visible);
        if (returning) {
            followSelection();
        }
    }

    /** The forms that are not on show would keep the old theme. */
    @Override
    public void updateUI() {
        super.updateUI();
        if (isDisplayable()) {
            forms.values().stream()
                    .filter(other -> other.getParent() == null)
                    .forEach(SwingUtilities::updateComponentTreeUI);
        }
    }

    /** The largest form, and the one most wanted, is built before the first click needs it. */
    private void prepareObjectForm() {
        List<Form.Slot> slots =
                Objects.requireNonNull(session.document().schema().root().child(Tags.OBJECT)).fields().stream()
                        .map(field -> new Form.Slot(field, FlagEditor.fits(field, List.of())))
                        .toList();
        forms.computeIfAbsent(slots, unused -> new Form(session, slots, thumbnails, picker));
    }

    private List<FieldEditor> editors() {
        return form == null ? List.of() : form.editors;
    }

    private void followSelection() {
        if (!isVisible()) {
            return;
        }
        Item lead = session.lead().orElse(null);
        List<Item> items = session.selection().stream()
                .filter(item -> lead != null && item.type() == lead.type())
                .toList();
        title.setIcon(lead == null ? null : Glyph.of(lead));
        title.setText(lead == null ? "Nothing to edit" : lead.label() + (items.size() > 1 ? " × " + items.size() : ""));
        about.setText(
                lead == null
                        ? "The text is not well-formed XML. Mend it on the XML tab below."
                        : lead.type() == null
                                ? "The schema has no such element here. Delete it, or drag it to where it belongs."
                                : lead.type().about());
        about.setVisible(!about.getText().isEmpty());
        addButton.setVisible(
                lead != null && lead.type() != null && !lead.type().children().isEmpty());
        show(
                forms.computeIfAbsent(
                        lead == null ? List.of() : slots(lead, items),
                        slots -> new Form(session, slots, thumbnails, picker)),
                items.equals(shown));
        shown = items;
        editors().forEach(editor -> editor.edit(items));
        followProblems();
    }

    private List<Form.Slot> slots(Item lead, List<Item> items) {
        Names names = session.edits().names();
        List<Field> fields = new ArrayList<>(names.fields(lead));
        items.stream()
                .map(names::fields)
                .distinct()
                .forEach(other -> fields.removeIf(
                        field -> other.stream().noneMatch(same -> same.id().equals(field.id()))));
        List<Field> known = names.fields(lead);
        lead.element().attributes().stream()
                .map(Attribute::name)
                .filter(name -> known.stream().noneMatch(field -> field.id().equalsIgnoreCase(name)))
                .forEach(name -> fields.add(Fields.plain(name, UNKNOWN)));
        return fields.stream()
                .map(field -> new Form.Slot(field, FlagEditor.fits(field, items)))
                .toList();
    }

    private void show(Form next, boolean keepFocus) {
        Form previous = form;
        if (next == previous) {
            return;
        }
        Optional<FieldEditor> focused = editors().stream()
                .filter(editor -> keepFocus && editor.widget().isFocusOwner())
                .findFirst();
        form = next;
        page.add(next);
        focused.ifPresent(editor -> focus(editor.field.id()));
        if (previous != null) {
            page.remove(previous);
        }
        page.revalidate();
        page.repaint();
    }

    private void followProblems() {
        if (!isVisible()) {
            return;
        }
        Item lead = session.lead().orElse(null);
        List<Problem> own = session.problems().stream()
                .filter(problem -> lead != null
                        && problem.item() == lead
                        && problem.diagnostic().isError())
                .toList();
        faults.setText(own.stream().limit(MOST_PROBLEMS).map(Problem::message).collect(Collectors.joining("\n")));
        faults.setVisible(!own.isEmpty());
        for (FieldEditor editor : editors()) {
            boolean wrong = own.stream().anyMatch(problem -> problem.attribute().equalsIgnoreCase(editor.field.id()));
            editor.widget()
                    .putClientProperty(FlatClientProperties.OUTLINE, wrong ? FlatClientProperties.OUTLINE_ERROR : null);
        }
    }

    private void showAddMenu() {
        session.attempt(() -> session.askToAdd(""));
    }

    /** A panel that is as wide as what scrolls it. */
    private static final class Page extends JPanel implements ScrollsVertically {
        Page() {
            super(new BorderLayout());
        }

        @Override
        public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
            return getFont().getSize();
        }

        @Override
        public boolean getScrollableTracksViewportHeight() {
            return false;
        }
    }
}
