package dev.kineo.editor.outline;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.session.ViewState;
import dev.kineo.editor.ui.Glyph;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javax.swing.Icon;
import javax.swing.JTree;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;

/** The lock and the eye at the end of an object's row. They show while they are on, or the pointer is over the row. */
final class FlagColumn {
    private static final int CELL = 22;
    private static final int MARGIN = 8;
    private static final List<ViewState.Flag> FLAGS = List.of(ViewState.Flag.LOCKED, ViewState.Flag.HIDDEN);

    private final Session session;
    private final JTree tree;
    private int hovered = -1;

    FlagColumn(Session session, JTree tree) {
        this.session = session;
        this.tree = tree;
        MouseAdapter pointer = new MouseAdapter() {
            @Override
            public void mouseMoved(MouseEvent event) {
                hover(rowAt(event.getPoint()));
            }

            @Override
            public void mouseExited(MouseEvent event) {
                hover(-1);
            }
        };
        tree.addMouseListener(pointer);
        tree.addMouseMotionListener(pointer);
        ToolTipManager.sharedInstance().registerComponent(tree);
        session.on(Topic.SELECTION, tree::repaint);
    }

    /** Gives whether a press or a click was on a switch, and so is not the tree's. */
    boolean takes(MouseEvent event) {
        Optional<ViewState.Flag> flag = flagAt(event.getPoint())
                .filter(found -> SwingUtilities.isLeftMouseButton(event) && !event.isPopupTrigger());
        if (flag.isPresent() && event.getID() == MouseEvent.MOUSE_PRESSED) {
            Item item = itemAt(rowAt(event.getPoint())).orElseThrow();
            session.viewState()
                    .set(flag.get(), List.of(item), !session.viewState().is(flag.get(), item));
        }
        return flag.isPresent()
                && (event.getID() == MouseEvent.MOUSE_PRESSED || event.getID() == MouseEvent.MOUSE_CLICKED);
    }

    @Nullable
    String tipAt(Point point) {
        return flagAt(point)
                .map(flag -> flag == ViewState.Flag.LOCKED
                        ? "Lock: clicks in the view go through it"
                        : "Hide in the editor; the game still shows it")
                .orElse(null);
    }

    void paint(Graphics graphics) {
        Rectangle clip = Objects.requireNonNullElse(graphics.getClipBounds(), tree.getVisibleRect());
        Graphics2D g = Widgets.smooth(graphics);
        int last = tree.getClosestRowForLocation(0, clip.y + clip.height);
        for (int row = Math.max(0, tree.getClosestRowForLocation(0, clip.y)); row <= last; row++) {
            Item item = itemAt(row).orElse(null);
            for (ViewState.Flag flag : FLAGS) {
                boolean on = item != null && session.viewState().is(flag, item);
                if (on || (item != null && row == hovered)) {
                    Rectangle cell = cell(row, flag);
                    g.setColor(tree.isRowSelected(row) ? Ink.SELECTION.color() : tree.getBackground());
                    g.fill(cell);
                    Glyph glyph = flag == ViewState.Flag.LOCKED
                            ? (on ? Glyph.LOCK : Glyph.UNLOCKED)
                            : on ? Glyph.EYE_SHUT : Glyph.EYE;
                    Icon icon = glyph.icon(on ? Ink.TEXT : Ink.MUTED);
                    icon.paintIcon(
                            tree,
                            g,
                            cell.x + (cell.width - icon.getIconWidth()) / 2,
                            cell.y + (cell.height - icon.getIconHeight()) / 2);
                }
            }
        }
        g.dispose();
    }

    private Optional<ViewState.Flag> flagAt(Point point) {
        int row = rowAt(point);
        return itemAt(row)
                .flatMap(item -> FLAGS.stream()
                        .filter(flag -> cell(row, flag).contains(point))
                        .findFirst());
    }

    private Rectangle cell(int row, ViewState.Flag flag) {
        Rectangle bounds = tree.getRowBounds(row);
        return new Rectangle(
                tree.getWidth() - UIScale.scale(MARGIN + CELL * (FLAGS.size() - FLAGS.indexOf(flag))),
                bounds.y,
                UIScale.scale(CELL),
                bounds.height);
    }

    private int rowAt(Point point) {
        int row = tree.getClosestRowForLocation(point.x, point.y);
        return row >= 0 && point.y < tree.getRowBounds(row).getMaxY() ? row : -1;
    }

    private Optional<Item> itemAt(int row) {
        return Optional.ofNullable(tree.getPathForRow(row))
                .map(path -> (Item) path.getLastPathComponent())
                .filter(ViewState::takesFlags);
    }

    private void hover(int row) {
        if (row != hovered) {
            hovered = row;
            tree.repaint();
        }
    }
}
