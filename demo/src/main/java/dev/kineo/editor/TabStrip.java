package dev.kineo.editor;

import com.formdev.flatlaf.FlatClientProperties;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javax.swing.JTabbedPane;

/** The row of open files. */
final class TabStrip extends JTabbedPane {
    private final Workspace workspace;
    private List<Session> shown = List.of();
    private boolean following;

    TabStrip(Workspace workspace) {
        super(TOP, SCROLL_TAB_LAYOUT);
        this.workspace = workspace;
        setName("tabs");
        getAccessibleContext().setAccessibleName("Open files");
        setFocusable(false);
        setOpaque(true);
        Widgets.plain(this);
        putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSE_TOOLTIPTEXT, "Close");
        putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSE_CALLBACK, (IntConsumer)
                index -> workspace.close(shown.get(index)));
        addChangeListener(event -> {
            if (!following) {
                workspace.open(shown.get(getSelectedIndex()).document().file().path());
            }
        });
        Stream.of(Topic.TABS, Topic.DOCUMENT, Topic.FILES).forEach(topic -> workspace.on(topic, this::follow));
        follow();
    }

    private void follow() {
        following = true;
        shown = workspace.sessions();
        while (getTabCount() > shown.size()) {
            removeTabAt(getTabCount() - 1);
        }
        for (int i = 0; i < shown.size(); i++) {
            SceneDocument document = shown.get(i).document();
            Path file = document.file().path();
            if (i == getTabCount()) {
                addTab("", null);
            }
            setTitleAt(i, document.file().name() + (document.isModified() ? " •" : ""));
            setIconAt(i, (workspace.map().isIncluded(file) ? Glyph.FILE : Glyph.SCENE).icon(Ink.MUTED));
            setToolTipTextAt(i, Widgets.tip(workspace.nameOf(file)));
        }
        putClientProperty(FlatClientProperties.TABBED_PANE_TAB_CLOSABLE, shown.size() > 1);
        setSelectedIndex(shown.indexOf(workspace.current()));
        following = false;
    }
}
