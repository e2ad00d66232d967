package dev.kineo.editor;

import dev.kineo.editor.assets.AssetBrowser;
import dev.kineo.editor.assets.AssetWatch;
import dev.kineo.editor.help.HelpWindow;
import dev.kineo.editor.help.Manual;
import dev.kineo.editor.live.LivePanel;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.tasks.PackPanel;
import dev.kineo.editor.tasks.SolvePanel;
import dev.kineo.editor.tasks.TaskPanel;
import dev.kineo.editor.tasks.TestPanel;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.render.Offscreen;
import java.awt.Component;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Supplier;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The assets, the help, and the panels for playing, testing, solving and packing. A window has one of each, and they stay as the tabs change. */
final class GameTools implements AutoCloseable {
    final TestPanel test;
    final SolvePanel solve;
    final PackPanel pack;
    final AssetBrowser assets;

    private final Editor editor;
    private final LivePanel live;
    private final AssetWatch watch;
    private final Set<TaskPanel> opened = new LinkedHashSet<>();
    private @Nullable Dock dock;
    private @Nullable Component behindLive;

    private @Nullable HelpWindow help;

    GameTools(Editor editor, Supplier<Offscreen> graphics) {
        this.editor = editor;
        Workspace workspace = editor.workspace;
        String goalKey = "goal " + workspace.folder();
        test = new TestPanel(workspace);
        solve = new SolvePanel(workspace, editor.settings.get(goalKey), goal -> editor.settings.put(goalKey, goal));
        pack = new PackPanel(workspace, editor.files::save);
        live = new LivePanel(workspace);
        assets = new AssetBrowser(workspace, graphics, editor.files::choose, editor.uses::show);
        watch = new AssetWatch(workspace);
        workspace.on(Topic.TABS, this::followTab);
        // Later, since a game that goes along to another tab stops in one and starts in the other.
        workspace.on(Topic.PLAY, () -> SwingUtilities.invokeLater(this::followPlay));
    }

    /** Brings a task's panel to the front of the dock, to which it is added at its first use. */
    void show(TaskPanel task) {
        if (opened.add(task)) {
            SwingUtilities.updateComponentTreeUI(task);
        }
        followTab();
        editor.tab().dock.setSelectedComponent(task);
    }

    void start(TaskPanel task) {
        show(task);
        task.start();
    }

    void focusAssets() {
        editor.tab().dock.setSelectedComponent(assets);
        assets.focus();
    }

    HelpWindow help() {
        if (help == null) {
            help = new HelpWindow(editor.frame, new Manual());
        }
        help.toFront();
        return help;
    }

    void focusLive() {
        editor.gamePanels.setSelectedComponent(live);
        live.focus();
    }

    @Override
    public void close() {
        opened.forEach(TaskPanel::close);
        assets.close();
        watch.close();
        if (help != null) {
            help.dispose();
        }
    }

    /** Moves the panels to the dock of the tab in front. */
    void followTab() {
        Component front = dock == null ? null : dock.getSelectedComponent();
        dock = editor.tab().dock;
        if (dock.indexOfComponent(assets) < 0) {
            dock.addTab("Assets", Glyph.PICTURE.icon(Ink.MUTED), assets);
        }
        for (TaskPanel task : opened) {
            if (dock.indexOfComponent(task) < 0) {
                dock.addTab(task.title(), task.glyph().icon(Ink.MUTED), task);
            }
        }
        if (opened.contains(front) || assets.equals(front)) {
            dock.setSelectedComponent(front);
        }
    }

    private void followPlay() {
        JTabbedPane panels = editor.gamePanels;
        boolean playing = editor.workspace.current().player().isPlaying();
        if (playing && live.getParent() == null) {
            behindLive = panels.getSelectedComponent();
            SwingUtilities.updateComponentTreeUI(live);
            panels.addTab("Live", Glyph.PLAY.icon(Ink.LIVE), live);
            panels.setSelectedComponent(live);
        } else if (!playing && live.getParent() != null) {
            if (live.equals(panels.getSelectedComponent())) {
                panels.setSelectedComponent(behindLive);
            }
            panels.remove(live);
        }
    }
}
