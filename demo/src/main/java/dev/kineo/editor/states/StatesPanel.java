package dev.kineo.editor.states;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.states.DiagramLayout.Route;
import dev.kineo.editor.states.MachineGraph.Box;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.Widgets;
import java.awt.BasicStroke;
import java.awt.Cursor;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** The diagram. A click selects a state or a section, and while the game plays the present state is lit. */
public final class StatesPanel extends JComponent {
    /** The layout takes time that grows with the square of this, and nobody could read more. */
    private static final int MOST_DRAWN = 300;

    private static final float FONT_SIZE = 12;
    private static final double LEAST_SHRINK = 0.75;

    private final Session session;
    private @Nullable Item machine;
    private @Nullable DiagramLayout layout;
    private long revision;
    private String first = "";
    private String lit = "";
    private boolean tooLarge;

    public StatesPanel(Session session) {
        this.session = session;
        setName("states");
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                itemAt(event.getPoint()).ifPresent(StatesPanel.this::choose);
            }

            @Override
            public void mouseMoved(MouseEvent event) {
                setCursor(Cursor.getPredefinedCursor(
                        itemAt(event.getPoint()).isPresent() ? Cursor.HAND_CURSOR : Cursor.DEFAULT_CURSOR));
            }
        };
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        session.on(Topic.SELECTION, this::followSelection);
        session.on(Topic.PICTURE, this::followGame);
        followSelection();
    }

    /** The state that the playing machine is in; empty while nothing plays. */
    public String litState() {
        return lit;
    }

    /** What is at a point: a state, or the section of an arrow. */
    public Optional<Item> itemAt(Point point) {
        DiagramLayout shown = layout;
        if (shown == null) {
            return Optional.empty();
        }
        AffineTransform placing = placing(shown);
        Point2D at = new Point2D.Double(
                (point.x - placing.getTranslateX()) / placing.getScaleX(),
                (point.y - placing.getTranslateY()) / placing.getScaleY());
        return Stream.of(
                        shown.boxes.entrySet().stream()
                                .filter(entry -> entry.getValue().contains(at))
                                .map(entry -> entry.getKey().item()),
                        shown.routes.stream()
                                .filter(route -> route.label().contains(at))
                                .map(route -> route.arrow().item()),
                        shown.routes.stream()
                                .filter(route -> new BasicStroke(9)
                                        .createStrokedShape(route.line())
                                        .contains(at))
                                .map(route -> route.arrow().item()))
                .flatMap(Function.identity())
                .findFirst();
    }

    @Override
    public Dimension getPreferredSize() {
        double scale = UIScale.getUserScaleFactor() * LEAST_SHRINK;
        return layout == null
                ? new Dimension()
                : new Dimension((int) (layout.bounds.getWidth() * scale), (int) (layout.bounds.getHeight() * scale));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        DiagramLayout shown = layout;
        if (shown == null || machine == null) {
            Widgets.hint(
                    this,
                    graphics,
                    Ink.MUTED.color(),
                    machine == null
                            ? "No object is selected"
                            : machine.title() + (tooLarge ? " is too large to draw" : " has no states"),
                    machine == null
                            ? "Select one to see its states, and what leads from one to another."
                            : tooLarge
                                    ? "The outline lists its states."
                                    : "Right-click it and add a state to make it a machine.");
            return;
        }
        Graphics2D g = Widgets.smooth(graphics);
        g.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        g.transform(placing(shown));
        g.setFont(font());
        Set<Item> chosen = session.lead().stream()
                .flatMap(Item::lineage)
                .filter(item -> !item.isMachine())
                .collect(Collectors.toSet());
        shown.routes.forEach(
                route -> paintLine(g, route, chosen.contains(route.arrow().item())));
        shown.routes.forEach(
                route -> paintLabel(g, route, chosen.contains(route.arrow().item())));
        String onShow = session.shownState(machine);
        shown.boxes.forEach((box, place) -> paintBox(
                g,
                box,
                place,
                chosen.contains(box.item())
                        || (chosen.size() <= 1
                                && box.isState()
                                && box.title().equals(onShow)
                                && !onShow.equals(first))));
        g.dispose();
    }

    private void choose(Item item) {
        if (item.element().source() == session.document().parsed().source()) {
            session.select(item);
        } else if (item.is(Tags.STATE) && machine != null) {
            session.select(machine);
            session.lookAt(item.id());
        } else {
            session.notice("That is written in "
                    + item.element().source().file().getFileName() + ", so it cannot be edited here.");
        }
    }

    private void followSelection() {
        Item selected = session.lead().flatMap(Item::machine).orElse(null);
        if (selected != machine || revision != session.document().revision()) {
            machine = selected;
            revision = session.document().revision();
            layout = null;
            if (selected != null) {
                MachineGraph graph = MachineGraph.of(selected, session.edits().names());
                first = session.edits().names().firstState(selected);
                tooLarge = graph.boxes().size() + graph.arrows().size() > MOST_DRAWN;
                layout = graph.boxes().isEmpty() || tooLarge ? null : new DiagramLayout(graph, StatesPanel::widthOf);
            }
            revalidate();
        }
        followGame();
        repaint();
    }

    private void followGame() {
        Item shown = machine;
        String now = shown == null
                ? ""
                : session.player()
                        .playback()
                        .map(playing -> playing.preview().state(shown))
                        .orElse("");
        if (!now.equals(lit)) {
            lit = now;
            repaint();
        }
    }

    /** In the middle, and a little smaller if that spares the scrolling. */
    private AffineTransform placing(DiagramLayout shown) {
        Rectangle2D bounds = shown.bounds;
        double scale = Math.min(
                UIScale.getUserScaleFactor(),
                Math.min(getWidth() / bounds.getWidth(), getHeight() / bounds.getHeight()));
        return new AffineTransform(
                scale,
                0,
                0,
                scale,
                Math.rint(getWidth() / 2.0 - bounds.getCenterX() * scale),
                Math.rint(getHeight() / 2.0 - bounds.getCenterY() * scale));
    }

    private static void paintLine(Graphics2D g, Route route, boolean chosen) {
        g.setColor((chosen ? Ink.ACCENT : Ink.MUTED).color());
        g.setStroke(route.arrow().from().isState() ? new BasicStroke(chosen ? 1.8f : 1.2f) : dashes());
        g.draw(route.line());
        Path2D head = new Path2D.Double();
        head.moveTo(0, 0);
        head.lineTo(-8, -4);
        head.lineTo(-8, 4);
        head.transform(AffineTransform.getRotateInstance(route.heading()));
        head.transform(AffineTransform.getTranslateInstance(
                route.tip().getX(), route.tip().getY()));
        g.fill(head);
    }

    private void paintLabel(Graphics2D g, Route route, boolean chosen) {
        g.setColor((chosen ? Ink.SELECTION : Ink.PANEL).color());
        g.fill(rounded(route.label(), 8));
        centre(g, route.arrow().label(), Ink.TEXT, route.label());
    }

    private void paintBox(Graphics2D g, Box box, Rectangle2D place, boolean chosen) {
        boolean live = box.isState() && box.title().equals(lit);
        Shape shape = rounded(place, box.isState() ? 14 : DiagramLayout.BOX_HEIGHT);
        g.setColor(live ? Ink.LIVE.color(60) : (chosen ? Ink.SELECTION : box.isState() ? Ink.CARD : Ink.PANEL).color());
        g.fill(shape);
        g.setColor(
                live
                        ? Ink.LIVE.color()
                        : chosen ? Ink.ACCENT.color() : box.isState() ? Ink.STATE.color(170) : Ink.MUTED.color());
        g.setStroke(box.isState() ? new BasicStroke(live || chosen ? 2 : 1.2f) : dashes());
        g.draw(shape);
        if (box.isState() && box.title().equals(first)) {
            g.fill(new Ellipse2D.Double(place.getX() + 9, place.getCenterY() - 3, 6, 6));
        }
        centre(g, box.title(), box.isState() ? Ink.TEXT : Ink.MUTED, place);
    }

    private static void centre(Graphics2D g, String text, Ink ink, Rectangle2D place) {
        g.setColor(ink.color());
        g.drawString(text, (float) (place.getCenterX() - widthOf(text) / 2.0), (float)
                (place.getCenterY() + FONT_SIZE * 0.36));
    }

    private static BasicStroke dashes() {
        return new BasicStroke(1.2f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {4, 3}, 0);
    }

    private static Shape rounded(Rectangle2D place, double arc) {
        return new RoundRectangle2D.Double(place.getX(), place.getY(), place.getWidth(), place.getHeight(), arc, arc);
    }

    private static Font font() {
        return UIManager.getFont("Label.font").deriveFont(FONT_SIZE);
    }

    private static int widthOf(String text) {
        return (int) Math.ceil(font().getStringBounds(text, new FontRenderContext(null, true, true))
                .getWidth());
    }
}
