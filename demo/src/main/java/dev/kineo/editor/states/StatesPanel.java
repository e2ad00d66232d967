package dev.kineo.editor.states;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.session.Session;
import dev.kineo.editor.session.Topic;
import dev.kineo.editor.session.Workspace;
import dev.kineo.editor.states.MachineGraph.Arrow;
import dev.kineo.editor.states.MachineGraph.Box;
import dev.kineo.editor.states.MachineGraph.Connection;
import dev.kineo.editor.states.MachineGraph.Element;
import dev.kineo.editor.ui.Ink;
import dev.kineo.editor.ui.PanelGraphics;
import dev.kineo.editor.ui.Widgets;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** The diagram of the selected machine, which is edited in place. While the game plays, the present state is lit. */
public final class StatesPanel extends JComponent {
    /** The layout takes time that grows with the square of this, and nobody could read more. */
    private static final int MOST_DRAWN = 300;

    private static final double LEAST_SHRINK = 0.8;

    private final Session session;
    private final NameField name = new NameField((state, typed) -> act(diagram -> diagram.rename(state, typed)));
    private @Nullable DiagramCommands commands;
    private @Nullable DiagramLayout layout;
    private long revision;
    private String lit = "";
    private final DiagramMouse mouse;

    public StatesPanel(Session session) {
        this.session = session;
        mouse = new DiagramMouse(session, this);
        setName("states");
        setFocusable(true);
        setAutoscrolls(true);
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        Widgets.onContextClick(
                this,
                point -> act(diagram ->
                        diagram.contextMenu(elementAt(point).orElse(null)).show(this, point.x, point.y)));
        bindKeys();
        add(name);
        session.on(Topic.SELECTION, this::followSelection);
        session.on(Topic.PICTURE, this::followGame);
        session.on(Topic.COMMIT, name::commit);
        Widgets.onShowingChange(this, this::followSelection);
    }

    /** The state that the playing machine is in; empty while nothing plays. */
    public String litState() {
        return lit;
    }

    /** The middle of the first state, arrow's label, link or button with this text. */
    public Optional<Point> placeOf(String text) {
        return Optional.ofNullable(layout)
                .flatMap(shown -> shown.placeOf(text)
                        .map(place -> onScreen(shown, place))
                        .map(place -> new Point((int) place.getCenterX(), (int) place.getCenterY())));
    }

    @Override
    public Dimension getPreferredSize() {
        double scale = UIScale.getUserScaleFactor() * LEAST_SHRINK;
        return layout == null
                ? new Dimension()
                : new Dimension((int) (layout.bounds.getWidth() * scale), (int) (layout.bounds.getHeight() * scale));
    }

    @Override
    public void doLayout() {
        Optional.ofNullable(layout).ifPresent(shown -> name.place(state -> onScreen(shown, shown.titleOf(state))));
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        DiagramCommands diagram = commands;
        DiagramLayout shown = layout;
        if (diagram == null) {
            Widgets.hint(
                    this,
                    graphics,
                    Ink.MUTED.color(),
                    "No object is selected",
                    "Select one to see its states, and what leads from one to another.");
        } else if (shown == null) {
            Widgets.hint(
                    this,
                    graphics,
                    Ink.MUTED.color(),
                    diagram.machine.title() + " is too large to draw",
                    "The outline lists its states.");
        } else {
            Graphics2D g = Widgets.smooth(graphics);
            paintAdvice(g, diagram, shown);
            g.transform(placing(shown));
            paintDiagram(new DiagramPainter(g, shown), diagram, shown);
            g.dispose();
        }
    }

    /** It is left out where the diagram needs the room. */
    private void paintAdvice(Graphics2D g, DiagramCommands diagram, DiagramLayout shown) {
        String advice = diagram.graph.states().isEmpty()
                ? diagram.machine.title() + " has no states yet."
                : mouse.pulled instanceof Box
                        ? "Let go on a state, or anywhere else for a new one."
                        : diagram.graph.arrows().isEmpty() || mouse.hovered != null
                                ? "Drag from a state to draw an arrow. Right-click for more."
                                : "";
        if (onScreen(shown, shown.bounds).getMaxY() < getHeight() - UIScale.scale(14)) {
            g.setFont(UIManager.getFont("small.font"));
            Widgets.text(
                    this,
                    g,
                    advice,
                    Ink.MUTED.color(),
                    (getWidth() - g.getFontMetrics().stringWidth(advice)) / 2.0,
                    getHeight() - UIScale.scale(9));
        }
    }

    private void paintDiagram(DiagramPainter painter, DiagramCommands diagram, DiagramLayout shown) {
        List<Item> lineage = session.lead().stream().flatMap(Item::lineage).toList();
        Element selected = diagram.selected().orElse(null);
        Point2D pointer = mouse.hovered;
        Element pulled = mouse.pulled;
        Box target = pulled == null || pointer == null
                ? null
                : shown.boxAt(pointer).filter(Box::isState).orElse(null);
        String first = session.edits().names().firstState(diagram.machine);
        shown.routes.forEach(
                route -> painter.line(route, lineage.contains(route.arrow().item())));
        shown.routes.forEach(
                route -> painter.label(route, lineage.contains(route.arrow().item())));
        for (Box box : shown.boxes.keySet()) {
            painter.box(
                    box,
                    box.isState() && box.title().equals(first),
                    box.equals(selected) || box.equals(target),
                    box.isState() && box.title().equals(lit));
            for (int i = 0; i < box.connections().size(); i++) {
                Connection connection = box.connections().get(i);
                Rectangle2D place = shown.lineOf(box, i);
                painter.connection(
                        connection,
                        place,
                        lineage.contains(connection.item())
                                || (pulled == null && pointer != null && place.contains(pointer)));
            }
        }
        painter.adder(pointer != null && shown.adder.contains(pointer));
        if (pulled != null && pointer != null) {
            Rectangle2D from = shown.titleOf(pulled instanceof Arrow arrow ? arrow.from() : (Box) pulled);
            painter.pulled(
                    new Point2D.Double(
                            Math.max(from.getX(), Math.min(from.getMaxX(), pointer.getX())),
                            Math.max(from.getY(), Math.min(from.getMaxY(), pointer.getY()))),
                    pointer);
        }
    }

    private void bindKeys() {
        Map<String, Consumer<DiagramCommands>> keys = Map.of(
                "LEFT", diagram -> diagram.stepStates(-1),
                "RIGHT", diagram -> diagram.stepStates(1),
                "UP", diagram -> diagram.stepArrows(-1),
                "DOWN", diagram -> diagram.stepArrows(1),
                "typed n", DiagramCommands::addState,
                "F2", diagram -> diagram.selected().ifPresent(diagram::open),
                "DELETE", diagram -> diagram.selected().ifPresent(diagram::delete),
                "ENTER", this::openMenu,
                "CONTEXT_MENU", this::openMenu,
                "ESCAPE", diagram -> mouse.endDrag());
        keys.forEach((key, work) -> Widgets.onKey(this, key, () -> act(work)));
        Widgets.onKey(this, "INSERT", () -> act(DiagramCommands::addState));
    }

    private void openMenu(DiagramCommands diagram) {
        Element element = diagram.selected().orElse(null);
        Point at = placeOf(
                        element instanceof Box box
                                ? box.title()
                                : element instanceof Arrow arrow ? arrow.label() : DiagramLayout.ADD)
                .orElseGet(Point::new);
        diagram.contextMenu(element).show(this, at.x, at.y);
    }

    private void askName(String state) {
        if (layout != null && commands != null) {
            commands.graph.states().stream()
                    .filter(box -> box.title().equals(state))
                    .findFirst()
                    .ifPresent(name::open);
        }
    }

    /** The diagram is taken only once what is being typed has been committed, since that may change it. */
    void act(Consumer<DiagramCommands> work) {
        session.attempt(() -> Optional.ofNullable(commands).ifPresent(work));
    }

    /** A hidden diagram is of no machine, so that no edit waits for it. */
    private void followSelection() {
        Item selected = session.lead()
                .filter(lead -> isShowing())
                .flatMap(Item::machine)
                .orElse(null);
        long now = session.workspace().documents().revision();
        if (selected != (commands == null ? null : commands.machine) || revision != now) {
            revision = now;
            commands = null;
            layout = null;
            name.cancel();
            mouse.endDrag();
            if (selected != null) {
                MachineGraph graph = MachineGraph.of(selected, session.edits().names(), itemsInReach());
                commands = new DiagramCommands(session, selected, graph, this::askName);
                layout = graph.boxes().size() + graph.arrows().size() > MOST_DRAWN
                        ? null
                        : new DiagramLayout(graph, DiagramPainter::widthOf);
            }
            revalidate();
        }
        if (layout != null && commands != null && commands.selected().orElse(null) instanceof Box box) {
            scrollRectToVisible(onScreen(layout, layout.titleOf(box)));
        }
        followGame();
        repaint();
    }

    /** Those of every scene that the file is a part of. */
    private Stream<Item> itemsInReach() {
        Workspace workspace = session.workspace();
        Path file = session.document().file().path();
        return Stream.concat(
                session.document().items().stream(),
                workspace.map().hostsOf(file).stream()
                        .flatMap(host -> workspace.map().partsOf(host).stream())
                        .distinct()
                        .filter(part -> !part.equals(file))
                        .flatMap(part -> workspace.documents().find(part).stream())
                        .flatMap(document -> document.items().stream()));
    }

    private void followGame() {
        DiagramCommands diagram = commands;
        String now = diagram == null
                ? ""
                : session.player()
                        .playback()
                        .map(playing -> playing.preview().state(diagram.machine))
                        .orElse("");
        if (!now.equals(lit)) {
            lit = now;
            repaint();
        }
    }

    private Optional<Element> elementAt(Point point) {
        return Optional.ofNullable(layout).flatMap(shown -> shown.at(inDiagram(shown, point)));
    }

    /** Null while nothing is drawn. */
    @Nullable
    DiagramLayout drawn() {
        return layout;
    }

    Point2D inDiagram(DiagramLayout shown, Point point) {
        return PanelGraphics.inverse(placing(shown), point);
    }

    private Rectangle onScreen(DiagramLayout shown, Rectangle2D place) {
        return placing(shown).createTransformedShape(place).getBounds();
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
}
