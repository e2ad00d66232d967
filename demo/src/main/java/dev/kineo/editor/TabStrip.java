package dev.kineo.editor;

import com.formdev.flatlaf.FlatClientProperties;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import java.awt.Dimension;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JTabbedPane;
import javax.swing.plaf.basic.BasicHTML;

/** The row of tabs: the game's map, and then the open files. */
final class TabStrip extends JTabbedPane {
    private static final int MAP = 0;

    private final Workspace workspace;
    private final Consumer<Boolean> onMapShown;
    private List<Session> shown = List.of();
    private boolean onMap;
    private boolean following;

    /** @param onMapShown is told when the map is to be shown, or the file in front again */
    TabStrip(Workspace workspace, Consumer<Boolean> onMapShown) {
        super(TOP, SCROLL_TAB_LAYOUT);
        this.workspace = workspace;
        this.onMapShown = onMapShown;
        setName("tabs");
        getAccessibleContext().setAccessibleName("Open files");
        setFocusable(false);
        setOpaque(true);

        putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSE_TOOLTIPTEXT, "Close");
        putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSE_CALLBACK, (IntConsumer)
                index -> workspace.close(shown.get(index - 1)));
        JComponent lasting = page();
        lasting.putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSABLE, false);
        addTab("Map", Glyph.MAP.icon(Ink.MUTED), lasting, "The scenes, and what leads from one to another");
        addChangeListener(event -> {
            if (!following) {
                int index = getSelectedIndex();
                if (index != MAP) {
                    workspace.open(shown.get(index - 1).document().file().path());
                }
                showMap(index == MAP);
            }
        });
        workspace.on(Topic.TABS, () -> showMap(false));
        workspace.on(
                Topic.PLAY, () -> showMap(onMap && !workspace.current().player().isPlaying()));
        Stream.of(Topic.DOCUMENT, Topic.FILES).forEach(topic -> workspace.on(topic, this::follow));
        follow();
    }

    boolean isOnMap() {
        return onMap;
    }

    void showMap(boolean show) {
        if (show != onMap) {
            onMap = show;
            onMapShown.accept(show);
        }
        follow();
    }

    /** Goes to the next open file, or with -1 to the one before. */
    void step(int by) {
        int index = Math.floorMod(shown.indexOf(workspace.current()) + by, shown.size());
        workspace.open(shown.get(index).document().file().path());
        showMap(false);
    }

    private void follow() {
        following = true;
        shown = workspace.sessions();
        while (getTabCount() > shown.size() + 1) {
            removeTabAt(getTabCount() - 1);
        }
        for (int tab = 1; tab <= shown.size(); tab++) {
            SceneDocument document = shown.get(tab - 1).document();
            Path file = document.file().path();
            if (tab == getTabCount()) {
                addTab("", page());
            }
            setTitleAt(tab, plainTitle(document.file().name()) + (document.isModified() ? " •" : ""));
            setIconAt(tab, (workspace.map().isIncluded(file) ? Glyph.FILE : Glyph.SCENE).icon(Ink.MUTED));
            setToolTipTextAt(tab, Widgets.tip(workspace.nameOf(file)));
        }
        putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSABLE, shown.size() > 1);
        setSelectedIndex(onMap ? MAP : shown.indexOf(workspace.current()) + 1);
        following = false;
    }

    /** An empty page, since the window lays a tab's panels out elsewhere. */
    private static JComponent page() {
        return new Box.Filler(new Dimension(), new Dimension(), new Dimension());
    }

    /** A tabbed pane cannot be told to show no HTML, so such a name gets an invisible mark before it. */
    private static String plainTitle(String name) {
        return BasicHTML.isHTMLString(name) ? '\u200e' + name : name;
    }
}
