package dev.kineo.editor.project;

import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Row;
import dev.kineo.editor.ui.Widgets;
import java.awt.BorderLayout;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JList;
import javax.swing.JPanel;

/** The files of the game. A click opens one. */
public final class SceneList extends JPanel {
    public SceneList(Workspace workspace) {
        super(new BorderLayout());
        JList<Path> list = new JList<>(workspace.map().files().toArray(Path[]::new));
        list.setName("scenes");
        Row row = Widgets.pad(new Row(), 0, 12, 0, 0);
        list.setCellRenderer((unused, file, index, selected, focused) ->
                row.show(Glyph.SCENE.icon(Ink.MUTED), workspace.nameOf(file), Ink.TEXT, "", selected));
        list.addListSelectionListener(event -> Optional.ofNullable(list.getSelectedValue())
                .ifPresent(file -> workspace.current().attempt(() -> workspace.open(file))));
        add(Widgets.scrolling(list));
    }
}
