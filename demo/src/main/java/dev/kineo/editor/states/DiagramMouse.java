package dev.kineo.editor.states;

import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.states.MachineGraph.Arrow;
import dev.kineo.editor.states.MachineGraph.Box;
import dev.kineo.editor.states.MachineGraph.Element;
import java.awt.Cursor;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.Optional;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** What the mouse does in the diagram. Nothing is selected until the button comes up, since that may change the diagram under a drag. */
final class DiagramMouse extends MouseAdapter {
    private static final int LEAST_DRAG = 8;

    /** Where the pointer is, in the layout's units. */
    @Nullable
    Point2D hovered;

    /** The state that an arrow is being dragged from, or the arrow whose end is. */
    @Nullable
    Element pulled;

    private final Session session;
    private final StatesPanel panel;
    private @Nullable Point2D pressed;

    DiagramMouse(Session session, StatesPanel panel) {
        this.session = session;
        this.panel = panel;
    }

    void endDrag() {
        pressed = null;
        pulled = null;
        panel.repaint();
    }

    @Override
    public void mousePressed(MouseEvent event) {
        session.tell(Topic.COMMIT);
        panel.requestFocusInWindow();
        endDrag();
        DiagramLayout shown = panel.drawn();
        if (shown != null && SwingUtilities.isLeftMouseButton(event) && !event.isPopupTrigger()) {
            pressed = panel.inDiagram(shown, event.getPoint());
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        DiagramLayout shown = panel.drawn();
        Point2D from = pressed;
        if (shown != null && from != null) {
            Point2D to = panel.inDiagram(shown, event.getPoint());
            if (pulled == null && from.distance(to) > LEAST_DRAG) {
                pulled = shown.at(from)
                        .filter(Arrow.class::isInstance)
                        .or(() -> shown.boxAt(from)
                                .filter(box -> !shown.rectangle(box).contains(to)))
                        .orElse(null);
            }
            hovered = to;
            panel.scrollRectToVisible(new Rectangle(event.getPoint()));
            panel.repaint();
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        DiagramLayout shown = panel.drawn();
        Point2D from = pressed;
        Element dragged = pulled;
        endDrag();
        if (shown == null || from == null) {
            return;
        }
        Optional<Box> target =
                shown.boxAt(panel.inDiagram(shown, event.getPoint())).filter(Box::isState);
        panel.act(diagram -> {
            if (dragged instanceof Arrow arrow) {
                target.ifPresent(to -> diagram.redirect(arrow, to));
            } else if (dragged instanceof Box box) {
                if (panel.contains(event.getPoint())) {
                    diagram.triggerMenu(box, target.orElse(null)).show(panel, event.getX(), event.getY());
                }
            } else if (event.getClickCount() == 2) {
                shown.at(from).ifPresent(diagram::open);
            } else if (shown.adder.contains(from)) {
                diagram.addState();
            } else {
                shown.at(from).ifPresent(diagram::choose);
            }
        });
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        DiagramLayout shown = panel.drawn();
        Point2D at = shown == null ? null : panel.inDiagram(shown, event.getPoint());
        hovered = at;
        panel.setCursor(Cursor.getPredefinedCursor(
                shown != null && at != null && (shown.at(at).isPresent() || shown.adder.contains(at))
                        ? Cursor.HAND_CURSOR
                        : Cursor.DEFAULT_CURSOR));
        panel.repaint();
    }

    @Override
    public void mouseExited(MouseEvent event) {
        hovered = null;
        panel.repaint();
    }
}
