package dev.kineo.editor.logic;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.parts.Part;
import dev.kineo.editor.parts.Room;
import dev.kineo.editor.properties.PropertyPanel;
import dev.kineo.editor.sentences.Addition;
import dev.kineo.editor.sentences.Additions;
import dev.kineo.editor.sentences.Cards;
import dev.kineo.editor.sentences.Sentences;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Thumbnails;
import dev.kineo.editor.view.SceneView;
import dev.kineo.xml.internal.ElementType;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JPopupMenu;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The tabs at the right of the window: the selection's fields, and its logic as cards. It also asks what to add. */
public final class Inspector extends JTabbedPane {
    private final Session session;
    private final PropertyPanel properties;
    private final LogicPanel logic;
    private final Sentences sentences;
    private final Thumbnails thumbnails = new Thumbnails();
    private @Nullable Popover popover;
    private List<Item> askedAbout = List.of();

    /** @param menu makes the context menu for the selection */
    public Inspector(Session session, PropertyPanel properties, SceneView view, Supplier<JPopupMenu> menu) {
        this.session = session;
        this.properties = properties;
        sentences = new Sentences(session.edits()::names);
        logic = new LogicPanel(session, new CardsView(session, sentences, thumbnails, view, menu));
        setName("inspector");
        setOpaque(true);
        addTab("Properties", Glyph.OBJECT.icon(Ink.ACCENT), properties);
        addTab("Logic", Glyph.EVENT.icon(Ink.WARNING), logic);
        session.on(Topic.FIELD, this::goToField);
        session.on(Topic.ADD, this::ask);
        session.on(Topic.FILES, thumbnails::forget);
        session.on(Topic.SELECTION, () -> {
            if (!session.selection().equals(askedAbout)) {
                closePopover();
            }
        });
    }

    public void showProperties() {
        setSelectedComponent(properties);
        properties.focus("");
    }

    public void showLogic() {
        setSelectedComponent(logic);
        logic.cards.requestFocusInWindow();
    }

    @Override
    public void removeNotify() {
        SwingUtilities.invokeLater(this::closePopover);
        super.removeNotify();
    }

    /** The cards take the author to what they show; all else is among the properties. */
    private void goToField() {
        Item item = session.lead().orElse(null);
        if (item != null && getSelectedComponent() == logic && Cards.shows(item)) {
            logic.cards.goTo(item, session.field());
        } else {
            setSelectedComponent(properties);
            properties.focus(session.field());
        }
    }

    private void ask() {
        closePopover();
        Item lead = session.lead()
                .orElseThrow(() -> new Refusal("Nothing can be added while the text is not well-formed XML."));
        askedAbout = session.selection();
        Part part = Part.all(session.document().schema()).stream()
                .filter(known -> known.title().id().equals(session.askedPart()))
                .findFirst()
                .orElse(null);
        if (part == null) {
            Additions additions = new Additions(session.document(), session.edits(), lead);
            AddSearch search = new AddSearch(additions.parent().title(), entries(lead, additions), this::closePopover);
            show(search);
            search.focus();
        } else {
            PartForm form =
                    new PartForm(part, new Room(session, part), thumbnails, this::closePopover, this::showLogic);
            show(form);
            form.focus();
        }
    }

    private void show(JComponent content) {
        Rectangle line = logic.isShowing() ? logic.cards.boundsOfSelection() : null;
        popover = line == null
                ? new Popover(content, this, new Point(getWidth(), UIScale.scale(72)))
                : new Popover(
                        content,
                        logic.cards,
                        new Point(logic.cards.getWidth(), line.y + line.height + UIScale.scale(4)));
    }

    private void closePopover() {
        Popover open = popover;
        popover = null;
        if (open != null) {
            open.close();
        }
    }

    private List<AddSearch.Entry> entries(Item lead, Additions additions) {
        List<AddSearch.Entry> entries = new ArrayList<>();
        for (Part part : Part.offeredAt(lead, session.document().schema())) {
            Part.Title title = part.title();
            entries.add(entry(
                    Glyph.PART.icon(Ink.LIVE),
                    title.label(),
                    "ready-made",
                    title.about(),
                    title.id(),
                    () -> session.askToAdd(title.id())));
        }
        additions
                .parent()
                .lineage()
                .filter(item -> item == additions.parent()
                        || (Cards.isPlainRun(additions.parent())
                                && item == additions.parent().parent()))
                .forEach(item -> Optional.ofNullable(item.type())
                        .flatMap(Sentences::destination)
                        .ifPresent(field -> entries.add(entry(
                                Glyph.STATE.icon(Ink.STATE),
                                field.label(),
                                "another state",
                                field.about(),
                                field.id(),
                                () -> session.goTo(item, field.id())))));
        for (Addition addition : additions.offered()) {
            ElementType type = addition.type();
            entries.add(entry(
                    Glyph.of(type),
                    type.label(),
                    addition.sample(),
                    type.about(),
                    type.id() + " " + type.group(),
                    () -> add(additions, addition)));
        }
        return entries;
    }

    private void add(Additions additions, Addition addition) {
        Item added = additions.add(addition.type());
        Optional.ofNullable(addition.wording()).ifPresent(wording -> sentences.prefer(added, wording));
        if (Cards.shows(added)) {
            setSelectedComponent(logic);
        }
        session.goTo(added, "");
    }

    private AddSearch.Entry entry(Icon icon, String label, String detail, String about, String name, Runnable work) {
        return new AddSearch.Entry(icon, label, detail, about, name, () -> session.attempt(work));
    }
}
