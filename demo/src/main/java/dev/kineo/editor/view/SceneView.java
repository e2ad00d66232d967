package dev.kineo.editor.view;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.preview.Preview;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.shapes.Figure;
import dev.kineo.editor.shapes.Figures;
import dev.kineo.editor.shapes.Sketch;
import dev.kineo.editor.ui.FileDrop;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.internal.history.PlayerInput;
import dev.kineo.render.Offscreen;
import dev.kineo.xml.internal.Field;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.MouseAdapter;
import java.awt.geom.Point2D;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPopupMenu;
import javax.swing.Timer;
import javax.swing.UIManager;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.joml.Vector2dc;
import org.jspecify.annotations.Nullable;

/** Shows the scene, standing still or playing, and hands the pointer and the keys to the editing or to the game. */
public final class SceneView extends JComponent implements AutoCloseable {
    /** The bound property that holds the zoom, as a percentage. */
    public static final String ZOOM = "zoom";

    /** The bound property that holds why pictures cannot be shown. */
    public static final String FAILURE = "failure";

    private static final int FRAME_MILLIS = 15;

    private final Session session;
    private final Viewport viewport = new Viewport();
    private final ScenePicture picture;
    private final Gestures gestures;
    private final ViewEntries entries;
    private final Timer clock = new Timer(FRAME_MILLIS, event -> tick());
    private long lastTick;
    private @Nullable Preview lastGood;
    private boolean painted;

    /** @param menu makes the context menu, for the selection and a point of the scene */
    public SceneView(Session session, Supplier<Offscreen> graphics, Function<Vector2dc, JPopupMenu> menu) {
        this.session = session;
        picture = new ScenePicture(graphics);
        gestures = new Gestures(this, session, viewport);
        entries = new ViewEntries(session, gestures, this::draw);
        setName("view");
        setOpaque(true);
        setFocusable(true);
        setTransferHandler(new PictureDrop());
        listenToMouse(gestures);
        listenToKeys();
        Widgets.onContextClick(this, point -> showMenu(menu, point));
        session.on(Topic.SELECTION, () -> {
            gestures.enter(null);
            askForPoints(false);
        });
        session.on(Topic.FIELD, () -> askForPoints(true));
        session.on(Topic.PICTURE, () -> {
            lastGood = session.still().orElse(lastGood);
            picture.invalidate();
            repaint();
        });
        session.on(Topic.PLAY, this::followPlayer);
    }

    /** The size of the grid that things snap to, in scene pixels; 0 for none. */
    public int grid() {
        return viewport.grid;
    }

    public void grid(int size) {
        viewport.grid = size;
        repaint();
    }

    /** Whether the outlines, walk areas and solids of what is not selected are shown. */
    public boolean showsOutlines() {
        return gestures.points.showsAll;
    }

    public void showOutlines(boolean show) {
        gestures.points.showsAll = show;
        repaint();
    }

    /** The menu items for what can be drawn just now. */
    public List<JComponent> drawEntries() {
        return entries.draw();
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
        session.viewState().leaveMoment();
        gestures.enter(new ObjectChooser(session, viewport, prompt, taker));
        requestFocusInWindow();
    }

    /** Makes an object of each picture, atlas or map, in the middle of what is in sight. */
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
        Preview preview = session.player().isPlaying()
                ? session.preview().orElse(null)
                : session.viewState().moment().or(session.viewState()::still).orElse(lastGood);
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
        new OverlayContent(session, gestures, new Overlay(this, g, viewport, preview))
                .paint(picture.failure().isEmpty());
        g.dispose();
        if (gestures.mode == null
                && session.still().isPresent()
                && preview.drawn().isEmpty()) {
            Widgets.hint(
                    this,
                    graphics,
                    Color.GRAY,
                    "An empty scene",
                    "Drop a picture here, or right-click to add an object.",
                    "F5 plays the scene.");
        }
    }

    private void showMenu(Function<Vector2dc, JPopupMenu> maker, Point point) {
        if (gestures.mode != null) {
            gestures.enter(null);
        } else if (!session.player().isPlaying()) {
            session.viewState().leaveMoment();
            List<Item> stack = gestures.editable()
                    .map(preview -> gestures.picking.stack(preview, point))
                    .orElse(List.of());
            Optional<Item> item = gestures.picking.held(stack);
            if (item.filter(session.selection()::contains).isEmpty()) {
                item.ifPresentOrElse(gestures.picking::select, () -> session.select(List.of()));
            }
            JPopupMenu menu = maker.apply(viewport.toScene(point));
            entries.prependTo(menu, stack);
            menu.show(this, point.x, point.y);
        }
    }

    private void draw(Sketch sketch) {
        session.viewState().leaveMoment();
        gestures.enter(new PointDrawing(session, viewport, sketch));
        requestFocusInWindow();
    }

    /** Has the selected element drawn if it has no points, and needs some or has just been added. */
    private void askForPoints(boolean added) {
        Item lead = session.lead()
                .filter(item ->
                        !item.isMachine() && item.type() != null && item.type().shape() != null)
                .orElse(null);
        gestures.editable()
                .flatMap(preview -> Optional.ofNullable(lead)
                        .flatMap(new Figures(preview, session.edits().names())::of))
                .filter(figure -> figure.points().isEmpty()
                        && (added
                                ? session.field().isEmpty()
                                : Figure.listOf(figure.type())
                                        .filter(field -> field.is(Field.Trait.REQUIRED))
                                        .isPresent()))
                .ifPresent(figure -> gestures.enter(new PointDrawing(session, viewport, Sketch.anew(session, figure))));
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
        new EditingKeys(this, session, viewport, gestures).install();
    }

    private void followPlayer() {
        gestures.enter(null);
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
            session.still()
                    .ifPresent(preview -> Optional.ofNullable(session.document().root())
                            .flatMap(preview::node)
                            .ifPresent(root -> preview.space(root).invert().transformPosition(at)));
            session.select(session.imports().add(files, at.x, at.y));
            session.workspace().refresh();
            requestFocusInWindow();
        });
    }

    private final class PictureDrop extends FileDrop {
        @Override
        protected void take(List<Path> files, TransferSupport support) {
            addPictures(files, support.isDrop() ? support.getDropLocation().getDropPoint() : middle());
        }
    }
}
