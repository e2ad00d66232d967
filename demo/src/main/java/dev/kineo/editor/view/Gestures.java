package dev.kineo.editor.view;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.Actor;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.preview.Preview;
import dev.kineo.editor.session.Manipulation;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import java.awt.Cursor;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** What the mouse does while the scene is being edited: select, move, resize, rotate, enclose, pan and zoom. */
final class Gestures extends MouseAdapter {
    private static final int SLACK = 3;
    private static final int REACH = 7;
    private static final double ZOOM_PER_NOTCH = 1.15;

    boolean spaceDown;

    @Nullable
    Item hovered;

    @Nullable
    Rectangle marquee;

    @Nullable
    ObjectChooser chooser;

    /** What a click would choose. */
    @Nullable
    Actor candidate;

    private final SceneView view;
    private final Session session;
    private final Viewport viewport;
    private Point pressed = new Point();
    private boolean moved;
    private @Nullable Drag drag;
    private @Nullable Manipulation manipulation;

    Gestures(SceneView view, Session session, Viewport viewport) {
        this.view = view;
        this.session = session;
        this.viewport = viewport;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        view.requestFocusInWindow();
        session.tell(Topic.COMMIT);
        if (drag != null) {
            return;
        }
        pressed = event.getPoint();
        moved = false;
        if (SwingUtilities.isMiddleMouseButton(event) || (spaceDown && SwingUtilities.isLeftMouseButton(event))) {
            drag = panning();
        } else if (SwingUtilities.isLeftMouseButton(event) && !event.isPopupTrigger()) {
            editable().ifPresent(preview -> drag = begin(preview, event));
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        moved |= pressed.distance(event.getPoint()) > UIScale.scale(SLACK);
        if (drag != null && moved) {
            hovered = null;
            drag.to().accept(event);
            view.repaint();
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        Drag ended = drag;
        if (ended != null) {
            session.attempt(moved ? ended.end() : ended.click());
            reset();
        }
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        editable().ifPresent(preview -> {
            if (chooser != null) {
                candidate = chooser.at(
                                preview, viewport.toScene(event.getPoint()), UIScale.scale(REACH) / viewport.zoom)
                        .orElse(null);
                view.repaint();
                return;
            }
            Optional<Handle> handle = handleAt(preview, event.getPoint());
            view.setCursor(handle.map(Handle::cursor).orElse(Cursor.getDefaultCursor()));
            hover(handle.isPresent() ? null : itemAt(event.getPoint()).orElse(null));
        });
    }

    @Override
    public void mouseExited(MouseEvent event) {
        hover(null);
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        viewport.zoomTo(viewport.zoom * Math.pow(ZOOM_PER_NOTCH, -event.getPreciseWheelRotation()), event.getPoint());
        view.repaint();
    }

    /** Gives up the drag in progress or, with none, the selection. */
    void escape() {
        if (chooser != null) {
            choose(null);
        } else if (manipulation != null) {
            manipulation.cancel();
        } else if (drag == null) {
            session.select(List.of());
        }
        reset();
    }

    /** Starts choosing an object or, with null, ends that. */
    void choose(@Nullable ObjectChooser next) {
        chooser = next;
        candidate = null;
        hovered = null;
        view.setCursor(Cursor.getPredefinedCursor(next == null ? Cursor.DEFAULT_CURSOR : Cursor.CROSSHAIR_CURSOR));
        view.repaint();
    }

    Optional<Item> itemAt(Point point) {
        Vector2d at = viewport.toScene(point);
        return editable()
                .flatMap(preview ->
                        preview.pick(at.x, at.y, UIScale.scale(REACH) / viewport.zoom, session.selectedMachines()));
    }

    private Optional<Preview> editable() {
        return session.preview().filter(preview -> !session.player().isPlaying());
    }

    private Optional<Handle> handleAt(Preview preview, Point point) {
        return Handle.of(session, preview, viewport).stream()
                .filter(handle -> handle.isAt(point))
                .findFirst();
    }

    private Drag begin(Preview preview, MouseEvent event) {
        ObjectChooser choosing = chooser;
        if (choosing != null) {
            Runnable choose =
                    () -> choosing.at(preview, viewport.toScene(pressed), UIScale.scale(REACH) / viewport.zoom)
                            .ifPresent(actor -> {
                                choose(null);
                                choosing.choose(preview, actor);
                            });
            return new Drag(now -> {}, choose, choose);
        }
        Vector2d start = viewport.toScene(pressed);
        Handle handle = handleAt(preview, pressed).orElse(null);
        if (handle != null) {
            return manipulating(
                    (held, now) -> {
                        if (handle.rotates()) {
                            held.rotate(start, viewport.toScene(now.getPoint()), now.isShiftDown() || view.grid() > 0);
                        } else {
                            Vector2d edge = viewport.toScene(handle.at())
                                    .add(viewport.toScene(now.getPoint()))
                                    .sub(start);
                            held.resize(handle.sideX(), handle.sideY(), edge, view.grid(), now.isShiftDown());
                        }
                    },
                    () -> {});
        }
        Item item = itemAt(pressed).orElse(null);
        boolean adding = event.isShiftDown() || event.isControlDown() || event.isMetaDown();
        if (item == null || adding) {
            return enclosing(preview, adding, item);
        }
        if (!session.selectedMachines().contains(item)) {
            session.select(item);
        }
        return manipulating(
                (held, now) -> {
                    Vector2d by = viewport.toScene(now.getPoint()).sub(start);
                    boolean across = Math.abs(by.x) >= Math.abs(by.y);
                    held.move(
                            now.isShiftDown() && !across ? 0 : by.x,
                            now.isShiftDown() && across ? 0 : by.y,
                            view.grid());
                },
                () -> session.select(item));
    }

    /** Takes hold at the first movement, when the preview has caught up with what the press selected. */
    private Drag manipulating(BiConsumer<Manipulation, MouseEvent> step, Runnable click) {
        return new Drag(
                now -> editable().ifPresent(preview -> {
                    if (manipulation == null || !manipulation.holds(preview)) {
                        manipulation = new Manipulation(session, preview);
                    }
                    step.accept(manipulation, now);
                }),
                () -> Optional.ofNullable(manipulation).ifPresent(Manipulation::commit),
                click);
    }

    private Drag enclosing(Preview preview, boolean adding, @Nullable Item clicked) {
        List<Item> kept = new ArrayList<>(adding ? session.selectedMachines() : Set.of());
        return new Drag(
                now -> {
                    marquee = new Rectangle(pressed);
                    marquee.add(now.getPoint());
                },
                () -> {
                    Rectangle area = Objects.requireNonNull(marquee);
                    Vector2d from = viewport.toScene(area.getLocation());
                    Vector2d to = viewport.toScene(new Point2D.Double(area.getMaxX(), area.getMaxY()));
                    kept.addAll(preview.within(from.x, from.y, to.x, to.y));
                    session.select(kept);
                },
                () -> {
                    if (clicked != null && !kept.remove(clicked)) {
                        kept.add(clicked);
                    }
                    session.select(kept);
                });
    }

    private Drag panning() {
        Point last = new Point(pressed);
        return new Drag(
                now -> {
                    viewport.pan(now.getX() - last.x, now.getY() - last.y);
                    last.setLocation(now.getPoint());
                },
                () -> {},
                () -> {});
    }

    private void hover(@Nullable Item item) {
        if (item != hovered) {
            hovered = item;
            view.repaint();
        }
    }

    private void reset() {
        drag = null;
        manipulation = null;
        marquee = null;
        view.repaint();
    }

    /** What a press does as the pointer moves, when it is released after that, and when it is released in place. */
    private record Drag(Consumer<MouseEvent> to, Runnable end, Runnable click) {}
}
