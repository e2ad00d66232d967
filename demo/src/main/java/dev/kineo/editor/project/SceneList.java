package dev.kineo.editor.project;

import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.names.GameMap;
import dev.kineo.editor.preview.Problem;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.HintedList;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Row;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.xml.Diagnostic;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPopupMenu;

/** The scene files of the game: the first, the other rooms, and then what they include. */
public final class SceneList {
    private final Workspace workspace;
    private final SceneFiles files;
    private final Consumer<Path> finder;
    private final SearchList<Path> panel;
    private Path first;
    private Set<Path> faulty = Set.of();

    /**
     * @param opener shows a file
     * @param finder lists the uses of a file
     */
    public SceneList(
            Workspace workspace, SceneFiles files, Runnable newRoom, Consumer<Path> opener, Consumer<Path> finder) {
        this.workspace = workspace;
        this.files = files;
        this.finder = finder;
        first = workspace.firstScene();
        panel = new SearchList<>("scenes", "Go to scene", this::render, file -> attempt(() -> opener.accept(file)));
        JButton add = Widgets.iconButton(Glyph.ADD, "New Room", () -> attempt(newRoom));
        add.setName("new room");
        // Or else the field would grow to the button's height, unlike those of the other panels.
        add.setPreferredSize(new Dimension(add.getPreferredSize().width, 0));
        panel.bar.add(add, BorderLayout.EAST);
        panel.field.addActionListener(event -> {
            panel.take();
            panel.field.setText("");
        });
        Widgets.onEdit(panel.field, this::follow);

        HintedList<Path> list = panel.list;
        Widgets.onContextClick(
                list,
                point -> list.entryAt(point).ifPresent(file -> menuOf(file).show(list, point.x, point.y)));
        Widgets.onKey(list, "F2", () -> onSelected(files::askToRename));
        Widgets.onKey(list, "DELETE", () -> onSelected(files::askToDelete));
        for (String key : List.of("CONTEXT_MENU", "shift F10")) {
            Widgets.onKey(
                    list,
                    key,
                    () -> onSelected(file -> {
                        Rectangle row = list.getCellBounds(list.getSelectedIndex(), list.getSelectedIndex());
                        menuOf(file).show(list, row.x, row.y + row.height);
                    }));
        }
        workspace.on(Topic.PROBLEMS, () -> {
            faulty = workspace.current().problems().stream()
                    .map(Problem::diagnostic)
                    .filter(Diagnostic::isError)
                    .map(Diagnostic::file)
                    .collect(Collectors.toSet());
            list.repaint();
        });
        Stream.of(Topic.TABS, Topic.DOCUMENT, Topic.FILES).forEach(topic -> workspace.on(topic, this::follow));
        follow();
    }

    public JComponent component() {
        return panel;
    }

    /** Lets the author type a part of a scene's name, and Enter. */
    public void focus() {
        panel.focus();
    }

    private void follow() {
        first = workspace.firstScene();
        String wanted = panel.field.getText().strip().toLowerCase(Locale.ROOT);
        panel.show(
                workspace.map().files().stream()
                        .filter(file ->
                                workspace.nameOf(file).toLowerCase(Locale.ROOT).contains(wanted))
                        .sorted(Comparator.comparingInt(
                                file -> file.equals(first) ? 0 : workspace.map().isIncluded(file) ? 2 : 1))
                        .toList(),
                "No scene has that name");
        if (wanted.isEmpty()) {
            panel.list.setSelectedValue(workspace.current().document().file().path(), true);
        } else {
            panel.list.setSelectedIndex(0);
        }
    }

    private Row render(Row row, Path file, boolean selected) {
        GameMap map = workspace.map();
        Optional<SceneDocument> document = workspace.documents().find(file);
        boolean broken =
                faulty.contains(file) || document.map(SceneDocument::root).isEmpty();
        Icon icon = broken
                ? Glyph.ERROR.icon(Ink.ERROR)
                : map.isIncluded(file)
                        ? Glyph.FILE.icon(Ink.MUTED)
                        : Glyph.SCENE.icon(file.equals(first) ? Ink.LIVE : Ink.TEXT);
        String role =
                file.equals(first) ? "start" : map.isShared(file) ? "shared" : map.isIncluded(file) ? "included" : "";
        String mark = document.filter(SceneDocument::isModified).isPresent() ? " •" : "";
        return row.show(icon, workspace.nameOf(file) + mark, broken ? Ink.ERROR : Ink.TEXT, role, selected);
    }

    private JPopupMenu menuOf(Path file) {
        JPopupMenu menu = new JPopupMenu();
        entry(menu, "Find Uses", () -> finder.accept(file));
        menu.addSeparator();
        entry(menu, "Rename…", () -> files.askToRename(file));
        entry(menu, "Delete…", () -> files.askToDelete(file));
        return menu;
    }

    private void entry(JPopupMenu menu, String label, Runnable work) {
        menu.add(Widgets.menuItem(label, () -> attempt(work))).setName(label);
    }

    private void onSelected(Consumer<Path> work) {
        Optional.ofNullable(panel.list.getSelectedValue()).ifPresent(file -> attempt(() -> work.accept(file)));
    }

    private void attempt(Runnable work) {
        workspace.current().attempt(work);
    }
}
