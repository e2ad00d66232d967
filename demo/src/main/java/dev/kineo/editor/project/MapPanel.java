package dev.kineo.editor.project;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.PanelGraphics;
import dev.kineo.editor.ui.Widgets;
import dev.kineo.render.Offscreen;
import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.TexturePaint;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.Scrollable;
import javax.swing.SwingConstants;
import javax.swing.UIManager;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The game's scenes, and what leads from one to another. A double click opens a scene, or goes to an arrow's element. */
public final class MapPanel extends JComponent implements Scrollable, AutoCloseable {
    private static final double LEAST_SCALE = 0.6;
    private static final double MOST_SCALE = 1.3;
    private static final int ARC = 12;

    private final Workspace workspace;
    private final Runnable leaving;
    private final ScenePictures pictures;
    private @Nullable MapLayout layout;
    private long revision;
    private Path chosen;

    /** @param leaving is run when the author has been taken to a scene */
    public MapPanel(Workspace workspace, Supplier<Offscreen> graphics, Runnable leaving) {
        this.workspace = workspace;
        this.leaving = leaving;
        pictures = new ScenePictures(workspace, graphics, this::repaint);
        chosen = workspace.current().scene();
        setName("map");
        setFocusable(true);
        setOpaque(true);
        setToolTipText("");
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                requestFocusInWindow();
                Optional<MapLayout.Node> node = nodeAt(event.getPoint());
                node.ifPresent(found -> choose(found.file()));
                if (event.getClickCount() == 2 && node.isPresent()) {
                    openChosen();
                } else if (event.getClickCount() == 2) {
                    edgeAt(event.getPoint())
                            .ifPresent(edge ->
                                    leave(() -> workspace.reveal(edge.link().item())));
                }
            }
        };
        addMouseListener(mouse);
        Widgets.onKey(this, "ENTER", this::openChosen);
        Widgets.onKey(this, "ESCAPE", leaving);
        Map.of("LEFT", new Point(-1, 0), "RIGHT", new Point(1, 0), "UP", new Point(0, -1), "DOWN", new Point(0, 1))
                .forEach((key, way) -> Widgets.onKey(this, key, () -> step(way)));
        Stream.of(Topic.DOCUMENT, Topic.FILES)
                .forEach(topic -> workspace.on(topic, () -> {
                    if (isShowing()) {
                        revalidate();
                        repaint();
                    }
                }));
    }

    /** Marks the scene that is in front, and takes the keys. */
    public void enter() {
        choose(workspace.current().scene());
        requestFocusInWindow();
    }

    /** The middle of a scene on the map. */
    public Point placeOf(Path file) {
        Rectangle2D box = placing()
                .createTransformedShape(
                        Objects.requireNonNull(laidOut().nodes.get(file)).box())
                .getBounds2D();
        return new Point((int) box.getCenterX(), (int) box.getCenterY());
    }

    /** Whether a picture of a scene is still being made. */
    public boolean isBusy() {
        return pictures.isBusy();
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return nodeAt(event.getPoint())
                .map(node -> workspace.nameOf(node.file())
                        + (workspace.exists(node.file()) ? "" : "\nIt does not exist yet. Double-click to make it."))
                .or(() -> edgeAt(event.getPoint())
                        .map(MapLayout.Edge::link)
                        .map(link -> link.item().machine().orElse(link.item()).title() + ", in "
                                + workspace.nameOf(link.source())))
                .map(Widgets::tip)
                .orElse(null);
    }

    @Override
    public Dimension getPreferredSize() {
        Rectangle2D bounds = laidOut().bounds;
        double scale = UIScale.getUserScaleFactor() * LEAST_SCALE;
        return new Dimension((int) Math.ceil(bounds.getWidth() * scale), (int) Math.ceil(bounds.getHeight() * scale));
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return new Dimension();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return UIScale.scale(16);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return orientation == SwingConstants.VERTICAL ? visible.height : visible.width;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return getParent().getWidth() >= getPreferredSize().width;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return getParent().getHeight() >= getPreferredSize().height;
    }

    @Override
    public void close() {
        pictures.close();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        graphics.setColor(Ink.SURROUND.color());
        graphics.fillRect(0, 0, getWidth(), getHeight());
        Graphics2D g = Widgets.smooth(graphics);
        g.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        AffineTransform placing = placing();
        g.transform(placing);
        // Text stays readable on a map that has shrunk.
        g.setFont(UIManager.getFont("Label.font")
                .deriveFont((float) Math.max(12, 10.5 * UIScale.getUserScaleFactor() / placing.getScaleX())));
        Map<Boolean, List<MapLayout.Edge>> edges = laidOut().edges.stream()
                .collect(Collectors.partitioningBy(edge -> edge.link().source().equals(chosen)
                        || edge.link().target().equals(chosen)));
        edges.forEach((lit, some) -> some.forEach(edge -> paintEdge(g, edge, lit)));
        Path first = workspace.firstScene();
        laidOut().nodes.values().stream()
                .filter(node -> g.hitClip(
                        (int) node.box().getX() - 2,
                        (int) node.box().getY() - 2,
                        MapLayout.WIDTH + 4,
                        (int) node.box().getHeight() + 4))
                .forEach(node -> paintNode(g, node, node.file().equals(first)));
        g.dispose();
    }

    private static void paintEdge(Graphics2D g, MapLayout.Edge edge, boolean lit) {
        g.setColor((lit ? Ink.ACCENT : Ink.MUTED).color());
        g.setStroke(edge.link().isInclude() ? PanelGraphics.dashes() : new BasicStroke(lit ? 1.8f : 1.3f));
        g.draw(edge.line());
        if (!edge.link().isInclude()) {
            for (MapLayout.Tip tip : edge.bothWays() ? List.of(edge.start(), edge.end()) : List.of(edge.end())) {
                Path2D head = new Path2D.Double();
                head.moveTo(tip.x(), tip.y());
                head.lineTo(tip.x() - 9 * tip.heading(), tip.y() - 4.5);
                head.lineTo(tip.x() - 9 * tip.heading(), tip.y() + 4.5);
                g.fill(head);
            }
        }
    }

    private void paintNode(Graphics2D g, MapLayout.Node node, boolean isFirst) {
        Rectangle2D box = node.box();
        Shape card = new RoundRectangle2D.Double(box.getX(), box.getY(), box.getWidth(), box.getHeight(), ARC, ARC);
        SceneDocument document = workspace.documents().find(node.file()).orElse(null);
        boolean faulty = document == null || document.root() == null;
        g.setColor((document == null ? Ink.SURROUND : Ink.CARD).color());
        g.fill(card);
        if (!node.isPart()) {
            Rectangle2D place =
                    new Rectangle2D.Double(box.getX(), box.getY(), box.getWidth(), MapLayout.PICTURE_HEIGHT);
            if (document == null || faulty) {
                caption(
                        g,
                        document == null ? "not made yet" : "not well-formed",
                        document == null ? Ink.MUTED : Ink.ERROR,
                        place);
            } else {
                // Enough pixels for the largest zoom on this screen, so that a resize needs no new pictures.
                int pixels = (int) Math.ceil(MOST_SCALE
                        * g.getTransform().getScaleX()
                        / placing().getScaleX()
                        * UIScale.getUserScaleFactor());
                pictures.of(document, new Dimension(pixels * MapLayout.WIDTH, pixels * MapLayout.PICTURE_HEIGHT))
                        .ifPresent(image -> {
                            Area corners = new Area(card);
                            corners.intersect(new Area(place));
                            g.setPaint(new TexturePaint(image, place));
                            g.fill(corners);
                        });
            }
        }
        boolean lit = node.file().equals(chosen);
        g.setColor((lit ? Ink.ACCENT : faulty ? Ink.ERROR : Ink.LINE).color());
        g.setStroke(document == null ? PanelGraphics.dashes() : new BasicStroke(lit ? 2.2f : 1));
        g.draw(card);
        Rectangle2D strip = new Rectangle2D.Double(
                box.getX(), box.getMaxY() - MapLayout.CAPTION_HEIGHT, box.getWidth(), MapLayout.CAPTION_HEIGHT);
        caption(g, workspace.nameOf(node.file()), node.isPart() ? Ink.MUTED : Ink.TEXT, strip);
        if (isFirst) {
            g.setColor(Ink.LIVE.color());
            g.fill(new Ellipse2D.Double(strip.getX() + 10, strip.getCenterY() - 3.5, 7, 7));
        }
    }

    private static void caption(Graphics2D g, String text, Ink ink, Rectangle2D place) {
        ToDoubleFunction<String> width = some ->
                g.getFont().getStringBounds(some, g.getFontRenderContext()).getWidth();
        String fitting = text;
        for (int letters = text.length();
                letters > 3 && width.applyAsDouble(fitting) > place.getWidth() - 40;
                letters--) {
            fitting = StringUtils.abbreviateMiddle(text, "…", letters);
        }
        g.setColor(ink.color());
        g.drawString(fitting, (float) (place.getCenterX() - width.applyAsDouble(fitting) / 2), (float)
                (place.getCenterY() + g.getFont().getSize2D() * 0.36));
    }

    private void choose(Path file) {
        chosen = file;
        Optional.ofNullable(laidOut().nodes.get(file)).ifPresent(node -> {
            Rectangle bounds = placing().createTransformedShape(node.box()).getBounds();
            bounds.grow(UIScale.scale(40), UIScale.scale(20));
            scrollRectToVisible(bounds);
        });
        repaint();
    }

    /** To the nearest scene that way, where a step aside counts for more. */
    private void step(Point way) {
        MapLayout.Node from = laidOut().nodes.get(chosen);
        if (from == null) {
            choose(workspace.firstScene());
            return;
        }
        ToDoubleFunction<MapLayout.Node> ahead =
                node -> (node.box().getCenterX() - from.box().getCenterX()) * way.x
                        + (node.box().getCenterY() - from.box().getCenterY()) * way.y;
        ToDoubleFunction<MapLayout.Node> aside =
                node -> Math.abs((node.box().getCenterX() - from.box().getCenterX()) * way.y
                        + (node.box().getCenterY() - from.box().getCenterY()) * way.x);
        laidOut().nodes.values().stream()
                .filter(node -> ahead.applyAsDouble(node) > 0)
                .min(Comparator.comparingDouble(node -> ahead.applyAsDouble(node) + 3 * aside.applyAsDouble(node)))
                .ifPresent(node -> choose(node.file()));
    }

    private void openChosen() {
        if (workspace.exists(chosen)) {
            leave(() -> workspace.open(chosen));
        } else {
            workspace.map().linksTo(chosen).stream()
                    .findFirst()
                    .ifPresent(link -> workspace.current().attempt(() -> workspace.follow(link)));
        }
    }

    private void leave(Runnable going) {
        workspace.current().attempt(going);
        leaving.run();
    }

    private Optional<MapLayout.Node> nodeAt(Point point) {
        Point2D at = PanelGraphics.inverse(placing(), point);
        return laidOut().nodes.values().stream()
                .filter(node -> node.box().contains(at))
                .findFirst();
    }

    private Optional<MapLayout.Edge> edgeAt(Point point) {
        Point2D at = PanelGraphics.inverse(placing(), point);
        return laidOut().edges.stream()
                .filter(edge ->
                        new BasicStroke(9).createStrokedShape(edge.line()).contains(at))
                .findFirst();
    }

    /** In the middle, and as large as fits. */
    private AffineTransform placing() {
        Rectangle2D bounds = laidOut().bounds;
        double fitting = Math.min(getWidth() / bounds.getWidth(), getHeight() / bounds.getHeight());
        double scale = Math.max(
                LEAST_SCALE * UIScale.getUserScaleFactor(),
                Math.min(MOST_SCALE * UIScale.getUserScaleFactor(), fitting));
        return new AffineTransform(
                scale,
                0,
                0,
                scale,
                Math.rint((getWidth() - bounds.getWidth() * scale) / 2),
                Math.rint((getHeight() - bounds.getHeight() * scale) / 2));
    }

    private MapLayout laidOut() {
        if (layout == null || revision != workspace.documents().revision()) {
            layout = new MapLayout(workspace.map(), workspace.firstScene());
            revision = workspace.documents().revision();
        }
        return layout;
    }
}
