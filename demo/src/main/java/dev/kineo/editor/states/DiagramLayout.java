package dev.kineo.editor.states;

import dev.kineo.editor.states.MachineGraph.Arrow;
import dev.kineo.editor.states.MachineGraph.Box;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Stands the states in a row. One arrow to the next state goes straight; the other forward ones run in lanes above the
 * row, and the backward ones in lanes below. So no arrow crosses a state, and no label covers another.
 */
final class DiagramLayout {
    static final int BOX_HEIGHT = 34;

    private static final int MARGIN = 26;
    private static final int LANE = 24;
    private static final int PORT = 16;
    private static final int LEAST_GAP = 44;
    private static final int BEND = 9;

    final Map<Box, Rectangle2D> boxes = new LinkedHashMap<>();
    final List<Route> routes = new ArrayList<>();

    /** Around everything, with a margin. The row is at y 0. */
    final Rectangle2D bounds = new Rectangle2D.Double();

    private final List<Box> order;
    private final ToIntFunction<String> widthOf;

    DiagramLayout(MachineGraph graph, ToIntFunction<String> widthOf) {
        this.widthOf = widthOf;
        order = graph.boxes();
        Map<Box, Arrow> straight = new HashMap<>();
        List<Arrow> above = new ArrayList<>();
        List<Arrow> below = new ArrayList<>();
        for (Arrow arrow : graph.arrows()) {
            if (span(arrow) != 1 || straight.putIfAbsent(arrow.from(), arrow) != null) {
                (span(arrow) >= 0 ? above : below).add(arrow);
            }
        }
        double x = 0;
        for (Box box : order) {
            long ports = Math.max(ends(box, above).count(), ends(box, below).count());
            double width = Math.max(widthOf.applyAsInt(box.title()) + 44, (ports + 1) * PORT);
            boxes.put(box, new Rectangle2D.Double(x, 0, width, BOX_HEIGHT));
            double gap = graph.arrows().stream()
                    .filter(arrow -> Math.abs(span(arrow)) == 1
                            && Math.min(index(arrow.from()), index(arrow.to())) == index(box))
                    .mapToDouble(
                            arrow -> widthOf.applyAsInt(arrow.label()) + (arrow.equals(straight.get(box)) ? 40 : 0))
                    .max()
                    .orElse(0);
            x += width + Math.max(LEAST_GAP, gap);
        }
        straight.values().forEach(this::routeStraight);
        routeInLanes(above, -1);
        routeInLanes(below, 1);
        boxes.values().forEach(bounds::add);
        routes.forEach(route -> bounds.add(route.label));
        bounds.setRect(
                bounds.getX() - MARGIN,
                bounds.getY() - MARGIN / 2.0,
                bounds.getWidth() + 2 * MARGIN,
                bounds.getHeight() + MARGIN);
    }

    private void routeStraight(Arrow arrow) {
        Point2D from = new Point2D.Double(rectangle(arrow.from()).getMaxX(), BOX_HEIGHT / 2.0);
        Point2D to = new Point2D.Double(rectangle(arrow.to()).getX(), BOX_HEIGHT / 2.0);
        routes.add(new Route(
                arrow,
                new Line2D.Double(from, to),
                to,
                0,
                labelAt(arrow, (from.getX() + to.getX()) / 2 - 3, to.getY())));
    }

    /** @param side -1 above the row, and 1 below */
    private void routeInLanes(List<Arrow> arrows, int side) {
        arrows.sort(Comparator.comparingInt(arrow -> Math.abs(span(arrow))));
        List<Rectangle2D> taken = new ArrayList<>();
        double edge = side < 0 ? 0 : BOX_HEIGHT;
        for (Arrow arrow : arrows) {
            double from = port(new End(arrow, true), arrows);
            double to = port(new End(arrow, false), arrows);
            Rectangle2D lane;
            double y = edge;
            do {
                y += side * LANE;
                lane = labelAt(arrow, (from + to) / 2, y);
                lane.add(from, y);
                lane.add(to, y);
            } while (taken.stream().anyMatch(lane::intersects));
            taken.add(lane);
            double bend = Math.signum(to - from) * Math.min(BEND, Math.abs(to - from) / 2);
            Path2D path = new Path2D.Double();
            path.moveTo(from, edge);
            path.lineTo(from, y - side * BEND);
            path.quadTo(from, y, from + bend, y);
            path.lineTo(to - bend, y);
            path.quadTo(to, y, to, y - side * BEND);
            path.lineTo(to, edge);
            routes.add(new Route(
                    arrow,
                    path,
                    new Point2D.Double(to, edge),
                    -side * Math.PI / 2,
                    labelAt(arrow, (from + to) / 2, y)));
        }
    }

    /** Ends that lead left stand left, and the shorter an arrow, the further out, so that nested arrows do not cross. */
    private double port(End end, List<Arrow> arrows) {
        List<End> ends = ends(end.box(), arrows)
                .sorted(Comparator.comparingInt((End other) -> Integer.signum(reach(other)))
                        .thenComparingInt(other ->
                                reach(other) == 0 ? 0 : arrows.indexOf(other.arrow) * -Integer.signum(reach(other))))
                .toList();
        Rectangle2D box = rectangle(end.box());
        return box.getX() + box.getWidth() * (ends.indexOf(end) + 1) / (ends.size() + 1);
    }

    private static Stream<End> ends(Box box, List<Arrow> arrows) {
        return arrows.stream()
                .flatMap(arrow -> Stream.of(new End(arrow, true), new End(arrow, false)))
                .filter(end -> end.box().equals(box));
    }

    private Rectangle2D labelAt(Arrow arrow, double x, double y) {
        double width = widthOf.applyAsInt(arrow.label()) + 10;
        return new Rectangle2D.Double(x - width / 2, y - 9, width, 18);
    }

    private int reach(End end) {
        return end.isStart ? span(end.arrow) : -span(end.arrow);
    }

    private int span(Arrow arrow) {
        return index(arrow.to()) - index(arrow.from());
    }

    private int index(Box box) {
        return order.indexOf(box);
    }

    private Rectangle2D rectangle(Box box) {
        return Objects.requireNonNull(boxes.get(box));
    }

    /** An arrow's line, where its tip is and points, in radians, and the place of its label. */
    record Route(Arrow arrow, Shape line, Point2D tip, double heading, Rectangle2D label) {}

    private record End(Arrow arrow, boolean isStart) {
        Box box() {
            return isStart ? arrow.from() : arrow.to();
        }
    }
}
