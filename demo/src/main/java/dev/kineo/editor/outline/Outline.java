package dev.kineo.editor.outline;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.names.Summary;
import dev.kineo.editor.preview.Problem;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.session.ViewState;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Row;
import dev.kineo.editor.ui.Widgets;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.ActionEvent;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.AbstractAction;
import javax.swing.DropMode;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.JTree;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import javax.swing.tree.TreePath;
import org.jspecify.annotations.Nullable;

/** The outline: a filter above the tree. */
public final class Outline extends JPanel {
    private static final int MOST_OPENED = 200;

    private final Session session;
    private final OutlineModel model;
    private final JTree tree;
    private final FlagColumn flags;
    private final JTextField filter = new JTextField();
    private final Row row = new Row();
    private final Set<Item> faulty = new HashSet<>();
    private final Set<Item> aboveFaults = new HashSet<>();
    private long shape = -1;
    private boolean following;

    /** @param menu makes the context menu for the selection */
    public Outline(Session session, Supplier<JPopupMenu> menu) {
        super(new BorderLayout());
        this.session = session;
        model = new OutlineModel(session.document());
        tree = new JTree(model) {
            @Override
            public boolean getScrollableTracksViewportWidth() {
                return true;
            }

            @Override
            public @Nullable String getToolTipText(MouseEvent event) {
                return flags().tipAt(event.getPoint());
            }

            @Override
            protected void paintComponent(Graphics graphics) {
                super.paintComponent(graphics);
                flags().paint(graphics);
                if (session.document().root() == null) {
                    Widgets.hint(this, graphics, Ink.MUTED.color(), "The text has an error", "Mend it on the XML tab.");
                }
            }

            @Override
            protected void processMouseEvent(MouseEvent event) {
                if (!flags().takes(event) && !follows(event)) {
                    super.processMouseEvent(event);
                }
            }
        };
        flags = new FlagColumn(session, tree);
        Widgets.onKey(tree, "ENTER", () -> session.lead().ifPresent(session::follow));
        tree.setName("outline");
        tree.getAccessibleContext().setAccessibleName("Outline");
        tree.setLargeModel(true);
        tree.setShowsRootHandles(false);
        tree.setCellRenderer((source, value, selected, expanded, leaf, index, focused) -> render(value));
        tree.setDragEnabled(true);
        tree.setDropMode(DropMode.ON_OR_INSERT);
        tree.setTransferHandler(new Rearranging(session, model));
        tree.addTreeSelectionListener(event -> {
            if (!following) {
                session.select(Stream.ofNullable(tree.getSelectionPaths())
                        .flatMap(Stream::of)
                        .map(path -> (Item) path.getLastPathComponent())
                        .toList());
            }
        });
        Widgets.onContextClick(tree, point -> showMenu(menu, point));
        for (String key : List.of("CONTEXT_MENU", "shift F10")) {
            Widgets.onKey(
                    tree,
                    key,
                    () -> Optional.ofNullable(tree.getPathBounds(tree.getLeadSelectionPath()))
                            .ifPresent(bounds -> menu.get().show(tree, bounds.x, bounds.y + bounds.height)));
        }
        // These are the menu bar's, which the tree would otherwise keep for itself.
        for (String action : List.of("cut", "copy", "paste", "startEditing", "selectAll")) {
            tree.getActionMap().put(action, new Unbound());
        }
        add(filterBar(), BorderLayout.NORTH);
        JScrollPane scroller = Widgets.scrolling(Widgets.pad(tree, 0, 10, 6, 0));
        // The usual mode paints at once, in the middle of each selection that scrolls.
        scroller.getViewport().setScrollMode(JViewport.SIMPLE_SCROLL_MODE);
        add(scroller);
        session.on(Topic.DOCUMENT, this::followDocument);
        session.on(Topic.SELECTION, this::followSelection);
        session.on(Topic.PROBLEMS, this::followProblems);
        followDocument();
        followSelection();
    }

    public void focusTree() {
        tree.requestFocusInWindow();
    }

    public void focusFilter() {
        filter.selectAll();
        filter.requestFocusInWindow();
    }

    private FlagColumn flags() {
        return flags;
    }

    /** A double click opens the file that a row includes or leads to. */
    private boolean follows(MouseEvent event) {
        return event.getID() == MouseEvent.MOUSE_PRESSED
                && event.getClickCount() == 2
                && SwingUtilities.isLeftMouseButton(event)
                && session.lead()
                        .filter(lead -> OutlineModel.pathOf(lead)
                                .equals(tree.getClosestPathForLocation(event.getX(), event.getY())))
                        .filter(session::follow)
                        .isPresent();
    }

    private JComponent filterBar() {
        filter.setName("filter");
        Widgets.forSearching(filter, "Filter by name");
        Widgets.onEdit(filter, () -> {
            rebuild();
            quietly(() -> model.leadingToMatches().stream()
                    .limit(MOST_OPENED)
                    .map(OutlineModel::pathOf)
                    .forEach(tree::expandPath));
            followSelection();
        });
        Widgets.onKey(filter, "ESCAPE", () -> filter.setText(""));
        Widgets.onKey(filter, "DOWN", this::focusTree);
        filter.addActionListener(event -> focusTree());
        JPanel bar = Widgets.pad(new JPanel(new BorderLayout()), 8, 8, 6, 8);
        bar.add(filter);
        return bar;
    }

    private Component render(Object value) {
        if (!(value instanceof Item item)) {
            return row;
        }
        Ink ink = faulty.contains(item)
                        || (aboveFaults.contains(item)
                                && item.parent() != null
                                && !tree.isExpanded(OutlineModel.pathOf(item)))
                ? Ink.ERROR
                : item.lineage().anyMatch(link -> session.viewState().is(ViewState.Flag.HIDDEN, link))
                        ? Ink.MUTED
                        : Ink.TEXT;
        return row.show(Glyph.of(item), item.title(), ink, Summary.of(item), false);
    }

    private void showMenu(Supplier<JPopupMenu> menu, Point point) {
        TreePath path = tree.getClosestPathForLocation(point.x, point.y);
        Rectangle bounds = tree.getPathBounds(path);
        if (path == null || bounds == null || point.y >= bounds.getMaxY()) {
            session.select(List.of());
        } else if (!tree.isPathSelected(path)) {
            session.select((Item) path.getLastPathComponent());
        }
        tree.requestFocusInWindow();
        menu.get().show(tree, point.x, point.y);
    }

    private void followDocument() {
        if (shape != session.document().shape()) {
            rebuild();
        }
        tree.treeDidChange();
    }

    private void rebuild() {
        shape = session.document().shape();
        List<TreePath> open = Stream.ofNullable(session.document().root())
                .map(root -> tree.getExpandedDescendants(new TreePath(root)))
                .filter(Objects::nonNull)
                .flatMap(paths -> Collections.list(paths).stream())
                .toList();
        quietly(() -> {
            tree.clearSelection();
            model.rebuild(filter.getText().strip());
            open.stream()
                    .filter(path ->
                            path.getLastPathComponent() instanceof Item item && item.isAlive() && model.shows(item))
                    .forEach(tree::expandPath);
            tree.expandRow(0);
        });
    }

    private void followSelection() {
        TreePath[] paths = session.selection().stream()
                .filter(model::shows)
                .map(OutlineModel::pathOf)
                .toArray(TreePath[]::new);
        if (!Arrays.equals(paths, tree.getSelectionPaths())) {
            quietly(() -> tree.setSelectionPaths(paths));
            Rectangle bounds = paths.length == 0 || paths[0].getParentPath() == null
                    ? null
                    : tree.getPathBounds(paths[paths.length - 1]);
            if (bounds != null) {
                validate();
                tree.scrollRectToVisible(new Rectangle(0, bounds.y - bounds.height, 1, 3 * bounds.height));
            }
        }
    }

    private void followProblems() {
        faulty.clear();
        aboveFaults.clear();
        session.problems().stream()
                .filter(problem -> problem.diagnostic().isError())
                .map(Problem::item)
                .filter(Objects::nonNull)
                .forEach(faulty::add);
        faulty.stream().flatMap(Item::lineage).forEach(aboveFaults::add);
        tree.repaint();
    }

    /** Changes the tree without taking that for the author's own selecting. */
    private void quietly(Runnable work) {
        following = true;
        try {
            work.run();
        } finally {
            following = false;
        }
    }

    /** A disabled action lets its key go on to the window. */
    private static final class Unbound extends AbstractAction {
        @Override
        public boolean isEnabled() {
            return false;
        }

        @Override
        public void actionPerformed(ActionEvent event) {}
    }
}
