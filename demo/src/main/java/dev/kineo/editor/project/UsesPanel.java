package dev.kineo.editor.project;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.names.Link;
import dev.kineo.editor.names.Use;
import dev.kineo.editor.names.Uses;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Row;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.xml.internal.Element;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.Timer;
import org.apache.commons.lang3.StringUtils;

/** Lists every use of a name or a file in the game. A click goes to its field. */
public final class UsesPanel {
    private static final int PAUSE_MILLIS = 300;

    private final Workspace workspace;
    private final Uses uses;
    private final SearchList<Use> panel;
    /** No edit waits for the search, which follows once the author pauses. */
    private final Timer pause = new Timer(PAUSE_MILLIS, event -> search());

    private Supplier<List<Use>> query = List::of;

    public UsesPanel(Workspace workspace) {
        this.workspace = workspace;
        uses = new Uses(workspace.documents());
        panel = new SearchList<>("uses", "Find the uses of a name", this::render, this::goTo);
        pause.setRepeats(false);
        Widgets.onEdit(panel.field, () -> {
            String name = panel.field.getText().strip();
            query = () -> name.isEmpty() ? List.of() : uses.of(name);
            pause.restart();
        });
        panel.field.addActionListener(event -> {
            search();
            panel.take();
        });
        panel.addHierarchyListener(event -> followLater());
        workspace.documents().onChange(this::followLater);
        search();
    }

    public JComponent component() {
        return panel;
    }

    /** Lists the uses of the file or name that the selection gives or refers to; or, with none, asks for a name. */
    public void showSelection() {
        Session session = workspace.current();
        Item item = session.lead().filter(lead -> lead.parent() != null).orElse(null);
        Optional<Link> link = Stream.ofNullable(item)
                .filter(lead -> lead.id().isEmpty())
                .flatMap(lead -> Link.of(lead).stream())
                .findFirst();
        Optional<String> name = Optional.ofNullable(item)
                .flatMap(lead -> Uses.nameIn(lead, session.edits().names()));
        if (link.isPresent()) {
            show(link.orElseThrow().target());
        } else if (item != null && name.isPresent()) {
            show(
                    name.orElseThrow(),
                    () -> item.isAlive() ? uses.of(item, name.orElseThrow()) : uses.of(name.orElseThrow()));
        }
        panel.focus();
    }

    public void show(Path file) {
        show(workspace.nameOf(file), () -> uses.of(file));
    }

    private void show(String title, Supplier<List<Use>> newQuery) {
        panel.field.setText(title);
        query = newQuery;
        panel.comeForward();
        search();
    }

    private void followLater() {
        if (panel.isShowing()) {
            pause.restart();
        }
    }

    private void search() {
        pause.stop();
        if (panel.field.getText().isBlank()) {
            panel.show(
                    List.of(), "Where is it used?", "Type a name, or select something", "and choose Edit > Find Uses.");
        } else {
            panel.show(query.get(), "Nothing uses that");
        }
    }

    private void goTo(Use use) {
        if (use.item().isAlive()) {
            workspace.current().attempt(() -> workspace.open(use.file()).goTo(use.item(), use.attribute()));
        }
    }

    private Row render(Row row, Use use, boolean selected) {
        Item item = use.item();
        String owner = item.machine()
                .filter(machine -> machine != item)
                .map(machine -> machine.title() + " › ")
                .orElse("");
        Element element = item.element();
        String tag = element.source().text(element.start(), element.contentStart());
        row.setToolTipText(Widgets.tip(StringUtils.abbreviate(StringUtils.normalizeSpace(tag), "…", 300)));
        return row.show(
                Glyph.of(item),
                owner + item.title(),
                use.declares() ? Ink.ACCENT : Ink.TEXT,
                workspace.nameOf(use.file()) + ":" + use.line(),
                selected);
    }
}
