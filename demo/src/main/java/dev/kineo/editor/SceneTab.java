package dev.kineo.editor;

import dev.kineo.editor.logic.Inspector;
import dev.kineo.editor.outline.Outline;
import dev.kineo.editor.properties.PropertyPanel;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.timeline.RunPanel;
import dev.kineo.editor.ui.Banner;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.view.SceneView;
import dev.kineo.editor.view.TimelineBar;
import dev.kineo.render.Offscreen;
import java.awt.BorderLayout;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** The panels and menus of one open file. The window shows those of the tab in front. */
final class SceneTab implements AutoCloseable {
    final Editor editor;
    final Session session;
    final EditCommands commands;
    final Outline outline;
    final SceneView view;
    final PropertyPanel properties;
    /** What stands in the middle of the window. */
    final JComponent stage;
    /** What stands under the stage. */
    final Dock dock;
    /** What stands on the right. */
    final Inspector inspector;

    final RunPanel run;
    final Menus menus;

    SceneTab(Editor editor, Session session, Supplier<Offscreen> graphics) {
        this.editor = editor;
        this.session = session;
        session.viewState().keepIn(editor.settings::get, editor.settings::put);
        commands = new EditCommands(session);
        outline = new Outline(session, commands::contextMenu);
        view = new SceneView(session, graphics, commands::contextMenu);
        properties = new PropertyPanel(session, view::pickObject);
        inspector = new Inspector(session, properties, view, commands::contextMenu);
        dock = new Dock(session);
        run = new RunPanel(session);
        dock.addTab("Run", Glyph.STEPS.icon(Ink.MUTED), run);
        new Toast(session).layOver(view);

        Banner aboutGraphics = new Banner("graphics banner");
        view.addPropertyChangeListener(
                SceneView.FAILURE, event -> aboutGraphics.show((String) event.getNewValue(), Map.of()));
        stage = new JPanel(new BorderLayout());
        stage.add(aboutGraphics, BorderLayout.NORTH);
        stage.add(view);
        stage.add(new TimelineBar(session), BorderLayout.SOUTH);

        menus = new Menus(this);
    }

    /** Has the parts follow the theme, which may have changed while they were out of the window. */
    void updateLook() {
        Stream.of(outline, stage, dock, inspector, menus.menuBar, menus.toolBar)
                .forEach(SwingUtilities::updateComponentTreeUI);
    }

    @Override
    public void close() {
        view.close();
    }
}
