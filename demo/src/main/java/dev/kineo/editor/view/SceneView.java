package dev.kineo.editor.view;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.preview.Preview;
import dev.kineo.editor.session.Manipulation;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.internal.history.PlayerInput;
import dev.kineo.render.Offscreen;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.geom.Point2D;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPopupMenu;
import javax.swing.Timer;
import javax.swing.TransferHandler;
import javax.swing.UIManager;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/** The view. */
public final class SceneView extends JComponent implements AutoCloseable {
    /** The bound property that holds the zoom, as a percentage. */
    public static final String ZOOM = "zoom";

    /** The bound property that holds why pictures cannot be shown. */
    public static final String FAILURE = "failure";

    private static final int FRAME_MILLIS = 15;
    private static final int LONG_NUDGE = 10;
    private static final int DROP_SPACING = 24;

    private final Session session;
    private final Viewport viewport = new Viewport();
    private final ScenePicture picture;
    private final Gestures gestures;
    private final Timer clock = new Timer(FRAME_MILLIS, event -> tick());
    private long lastTick;
    private int grid;
    private boolean painted;

    /** @param menu makes the context menu, for the selection and a point of the scene */
    public SceneView(Session session, Supplier<Offscreen> graphics, Function<Vector2dc, JPopupMenu> menu) {
        this.session = session;
        picture = new ScenePicture(graphics);
        gestures = new Gestures(this, session, viewport);
        setName("view");
        setOpaque(true);
        setFocusable(true);
        setTransferHandler(new PictureDrop());
        listenToMouse(gestures);
        listenToKeys();
        Widgets.onContextClick(this, point -> {
            if (!session.player().isPlaying()) {
                Optional<Item> item = gestures.itemAt(point);
                if (item.filter(session.selection()::contains).isEmpty()) {
                    session.select(item.stream().toList());
                }
                menu.apply(viewport.toScene(point)).show(this, point.x, point.y);
            }
        });
        session.on(Topic.SELECTION, () -> gestures.choose(null));
        session.on(Topic.PICTURE, () -> {
            picture.invalidate();
            repaint();
        });
        session.on(Topic.PLAY, this::followPlayer);
    }

    /** The size of the grid that things snap to, in scene pixels; 0 for none. */
    public int grid() {
        return grid;
    }

    public void grid(int size) {
        grid = size;
        repaint();
    }

    public void fit() {
        viewport.fitting = true;
        repaint();
    }

    public void zoom(DoubleUnaryOperator change) {
        viewport.zoomTo(change.applyAsDouble(viewport.zoom), middle());
        repaint();
    }

    /** Where a point of the scene is in the view. */
    public Point toView(double x, double y) {
        Point2D point = viewport.toView(new Matrix3x2d(), x, y);
        return new Point((int) Math.round(point.getX()), (int) Math.round(point.getY()));
    }

    /**
     * Has the next click on an object, also one of an include, give its name as an {@code obj_id} wants it. The selection
     * stays, and Esc gives up. An object with no id gets one, in one undo with what the taker writes.
     */
    public void pickObject(String prompt, Consumer<String> taker) {
        session.player().stop();
        gestures.choose(new ObjectChooser(session, prompt, taker));
        requestFocusInWindow();
    }

    /** Makes an object of each picture, in the middle of what is in sight. */
    public void addPictures(List<Path> files) {
        addPictures(files, middle());
    }

    @Override
    public void close() {
        clock.stop();
        picture.close();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        graphics.setColor(Ink.SURROUND.color());
        graphics.fillRect(0, 0, getWidth(), getHeight());
        Preview preview = session.preview().orElse(null);
        if (preview == null) {
            if (session.isSettled()) {
                Widgets.hint(
                        this,
                        graphics,
                        Ink.MUTED.color(),
                        "This scene cannot be shown yet",
                        "Click a problem below to go to its place.");
            }
            return;
        }
        if (!painted) {
            // Starting OpenGL takes a moment, and the rest of the window should not wait for it.
            painted = true;
            repaint();
            return;
        }
        viewport.layOut(preview.kineo().width(), preview.kineo().height(), getWidth(), getHeight());
        picture.paint((Graphics2D) graphics, preview, viewport, getSize());
        putClientProperty(ZOOM, Math.round(viewport.zoom * 100));
        putClientProperty(FAILURE, picture.failure());
        Graphics2D g = Widgets.smooth(graphics);
        g.setFont(UIManager.getFont("small.font"));
        paintOverlay(new Overlay(this, g, viewport, preview), preview);
        g.dispose();
        if (preview.drawn().isEmpty()) {
            Widgets.hint(
                    this,
                    graphics,
                    Color.GRAY,
                    "An empty scene",
                    "Drop a picture here, or right-click to add an object.",
                    "F5 plays the scene.");
        }
    }

    private void paintOverlay(Overlay overlay, Preview preview) {
        overlay.veil(session.player().isPlaying() ? 255 : 170);
        if (session.player().isPlaying()) {
            overlay.frame(session.player().isPaused() || session.player().isPast() ? Ink.WARNING : Ink.LIVE, 2);
            if (!picture.failure().isEmpty()) {
                overlay.outlines(true);
            }
            return;
        }
        overlay.frame(Ink.LINE, 1);
        if (grid > 0) {
            overlay.grid(grid);
        }
        overlay.outlines(!picture.failure().isEmpty());
        ObjectChooser chooser = gestures.chooser;
        if (chooser != null) {
            Optional.ofNullable(gestures.candidate)
                    .filter(actor -> preview.drawn().contains(actor))
                    .ifPresent(actor -> {
                        overlay.selected(actor);
                        overlay.tag(actor, chooser.title(preview, actor));
                    });
            overlay.caption(chooser.prompt() + "  ·  Esc cancels", Ink.ACCENT);
            return;
        }
        Optional.ofNullable(gestures.hovered).flatMap(preview::node).ifPresent(overlay::hover);
        Set<Item> machines = session.selectedMachines();
        for (Item machine : machines) {
            preview.node(machine).ifPresent(node -> {
                overlay.selected(node);
                if (machines.size() == 1) {
                    String state = preview.state(machine);
                    overlay.tag(
                            node,
                            (machine.is(Tags.KIND) ? "A sample of " : "")
                                    + machine.title()
                                    + (state.isEmpty() ? "" : " · " + state));
                }
            });
        }
        Handle.of(session, preview, viewport).forEach(overlay::handle);
        Optional.ofNullable(gestures.marquee).ifPresent(overlay::marquee);
    }

    private void listenToMouse(MouseAdapter listener) {
        addMouseListener(listener);
        addMouseMotionListener(listener);
        addMouseWheelListener(listener);
    }

    private void listenToKeys() {
        GameInput game = new GameInput(this, session.player(), viewport);
        listenToMouse(game);
        addKeyListener(game);
        addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                gestures.spaceDown = false;
                session.player().feed(new PlayerInput.FocusLost());
            }
        });
        Widgets.onKey(this, "ESCAPE", gestures::escape);
        Widgets.onKey(this, "pressed SPACE", () -> gestures.spaceDown = true);
        Widgets.onKey(this, "released SPACE", () -> gestures.spaceDown = false);
        Map.of("LEFT", new Point(-1, 0), "RIGHT", new Point(1, 0), "UP", new Point(0, -1), "DOWN", new Point(0, 1))
                .forEach((key, way) -> {
                    Widgets.onKey(this, key, () -> nudge(way, Math.max(1, grid)));
                    Widgets.onKey(this, "shift " + key, () -> nudge(way, LONG_NUDGE * Math.max(1, grid)));
                });
    }

    private void nudge(Point way, int distance) {
        session.attempt(() -> session.preview().ifPresent(preview -> {
            Manipulation nudge = new Manipulation(session, preview);
            nudge.move(way.x * distance, way.y * distance, 0);
            nudge.commit();
        }));
    }

    private void followPlayer() {
        lastTick = System.nanoTime();
        setCursor(Cursor.getDefaultCursor());
        if (session.player().isPlaying()) {
            requestFocusInWindow();
            clock.start();
        } else {
            clock.stop();
        }
    }

    private void tick() {
        long now = System.nanoTime();
        session.player().tick((now - lastTick) / 1e9);
        lastTick = now;
    }

    /** While the whole scene is in sight this is exactly its middle, where a backdrop belongs. */
    private Point2D middle() {
        return session.preview()
                .filter(preview -> viewport.fitting)
                .map(preview -> viewport.toView(
                        new Matrix3x2d(),
                        preview.kineo().width() / 2.0,
                        preview.kineo().height() / 2.0))
                .orElseGet(() -> new Point2D.Double(getWidth() / 2.0, getHeight() / 2.0));
    }

    private void addPictures(List<Path> files, Point2D where) {
        session.attempt(() -> {
            Vector2d at = viewport.toScene(where);
            // In a file of one object, a new one is its child.
            session.preview()
                    .ifPresent(preview -> Optional.ofNullable(session.document().root())
                            .flatMap(preview::node)
                            .ifPresent(root -> preview.space(root).invert().transformPosition(at)));
            List<Item> added = new ArrayList<>();
            for (Path file : files) {
                added.add(session.imports()
                        .addPicture(file, Long.toString(Math.round(at.x)), Long.toString(Math.round(at.y))));
                at.add(DROP_SPACING, DROP_SPACING);
            }
            session.select(added);
            requestFocusInWindow();
        });
    }

    private final class PictureDrop extends TransferHandler {
        @Override
        public boolean canImport(TransferSupport support) {
            return support.isDataFlavorSupported(DataFlavor.javaFileListFlavor);
        }

        @Override
        public boolean importData(TransferSupport support) {
            try {
                List<?> files = (List<?>) support.getTransferable().getTransferData(DataFlavor.javaFileListFlavor);
                addPictures(
                        files.stream().map(file -> ((File) file).toPath()).toList(),
                        support.isDrop() ? support.getDropLocation().getDropPoint() : middle());
                return true;
            } catch (UnsupportedFlavorException | IOException withdrawn) {
                return false;
            }
        }
    }
}
