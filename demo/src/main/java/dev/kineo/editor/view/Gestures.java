package dev.kineo.editor.view;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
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
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** What the mouse does while the scene is being edited: select, move, resize, rotate, enclose, pan and zoom. */
final class Gestures extends MouseAdapter {
    private static final int SLACK = 3;
    private static final double ZOOM_PER_NOTCH = 1.15;

    final Picking picking;
    final PointEditing points;
    boolean spaceDown;

    @Nullable
    Item hovered;

    @Nullable
    Rectangle marquee;

    @Nullable
    Mode mode;

    private final JComponent view;
    private final Session session;
    private final Viewport viewport;
    private Point pressed = new Point();
    private boolean moved;
    private @Nullable Drag drag;
    private @Nullable Manipulation manipulation;

    Gestures(JComponent view, Session session, Viewport viewport) {
        this.view = view;
        this.session = session;
        this.viewport = viewport;
        picking = new Picking(session, viewport);
        points = new PointEditing(session, viewport);
        session.on(Topic.SELECTION, picking::follow);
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
            session.viewState().leaveMoment();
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
        Point at = event.getPoint();
        if (mode != null) {
            mode.pointAt(at);
            view.repaint();
            return;
        }
        editable().ifPresent(preview -> {
            Optional<Cursor> grip = points.gripAt(preview, at, false)
                    .map(found -> Cursor.getPredefinedCursor(Cursor.CROSSHAIR_CURSOR))
                    .or(() -> handleAt(preview, at).map(Handle::cursor))
                    .or(() -> points.lineAt(preview, at).map(found -> Cursor.getPredefinedCursor(Cursor.HAND_CURSOR)));
            view.setCursor(grip.orElse(Cursor.getDefaultCursor()));
            hover(
                    grip.isPresent()
                            ? null
                            : picking.held(picking.stack(preview, at)).orElse(null));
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

    /** Gives up the first there is of the drag, the mode, the moment of a run, the chosen point and the selection. */
    void escape() {
        if (drag != null) {
            drag.cancel().run();
        } else if (mode != null) {
            enter(null);
        } else if (session.viewState().moment().isPresent()) {
            session.viewState().leaveMoment();
        } else if (points.hasChosenPoint()) {
            points.dropChosenPoint();
        } else if (!session.player().isPlaying()) {
            session.select(List.of());
        }
        reset();
    }

    /** Starts a mode or, with null, ends it. */
    void enter(@Nullable Mode next) {
        if (mode != next) {
            mode = next;
            hovered = null;
            view.setCursor(Cursor.getPredefinedCursor(next == null ? Cursor.DEFAULT_CURSOR : Cursor.CROSSHAIR_CURSOR));
        }
        view.repaint();
    }

    /** Ends the mode before what it has left to do, which may start another. */
    void conclude(Runnable rest) {
        enter(null);
        rest.run();
    }

    Optional<Preview> editable() {
        return session.viewState().still().filter(preview -> !session.player().isPlaying());
    }

    private Optional<Handle> handleAt(Preview preview, Point point) {
        return Handle.of(session, preview, viewport).stream()
                .filter(handle -> handle.isAt(point))
                .findFirst();
    }

    private Drag begin(Preview preview, MouseEvent event) {
        boolean twice = event.getClickCount() == 2;
        Mode present = mode;
        if (present != null) {
            Runnable click = () -> present.click(pressed, twice).ifPresent(this::conclude);
            return new Drag(now -> {}, click, click);
        }
        return points.gripAt(preview, pressed, twice)
                .or(() -> handleAt(preview, pressed).map(this::gripping))
                .or(() -> points.lineAt(preview, pressed).filter(found -> !event.isAltDown()))
                .orElseGet(() -> onObjects(preview, event));
    }

    private Drag gripping(Handle handle) {
        Vector2d start = viewport.toScene(pressed);
        return manipulating(
                (held, now) -> {
                    if (handle.rotates()) {
                        held.rotate(start, viewport.toScene(now.getPoint()), now.isShiftDown() || viewport.grid > 0);
                    } else {
                        Vector2d edge = viewport.toScene(handle.at())
                                .add(viewport.toScene(now.getPoint()))
                                .sub(start);
                        held.resize(handle.sideX(), handle.sideY(), edge, viewport.grid, now.isShiftDown());
                    }
                },
                () -> {});
    }

    private Drag onObjects(Preview preview, MouseEvent event) {
        List<Item> stack = picking.stack(preview, pressed);
        Item item = picking.held(stack).orElse(null);
        boolean adding = event.isShiftDown() || event.isControlDown() || event.isMetaDown();
        if (item == null || adding) {
            return enclosing(preview, adding, stack.stream().findFirst().orElse(null));
        }
        Runnable click = () -> {
            if (event.isAltDown()) {
                picking.selectThrough(stack);
            } else if (event.getClickCount() != 2 || !open(stack.get(0))) {
                picking.select(stack.get(0));
            }
        };
        if (item.is(Tags.INCLUDE)) {
            return new Drag(
                    now -> {},
                    () -> session.notice(
                            "That comes from %s. Double-click it to edit it there.".formatted(item.value(Tags.SOURCE))),
                    click);
        }
        if (!session.selectedMachines().contains(item) && !event.isAltDown()) {
            picking.select(item);
        }
        Vector2d start = viewport.toScene(pressed);
        return manipulating(
                (held, now) -> {
                    Vector2d by = viewport.toScene(now.getPoint()).sub(start);
                    boolean across = Math.abs(by.x) >= Math.abs(by.y);
                    held.move(
                            now.isShiftDown() && !across ? 0 : by.x,
                            now.isShiftDown() && across ? 0 : by.y,
                            viewport.grid);
                },
                click);
    }

    /** Opens the file that an include brings, or the scene that an object leads to, and gives whether there is one. */
    private boolean open(Item item) {
        return session.follow(item)
                || item.subtree().stream()
                        .filter(inner -> inner.machine().equals(Optional.of(item)))
                        .anyMatch(session::follow);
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
                click,
                () -> Optional.ofNullable(manipulation).ifPresent(Manipulation::cancel));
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
                    kept.addAll(preview.within(from.x, from.y, to.x, to.y, picking::isFree));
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
}
