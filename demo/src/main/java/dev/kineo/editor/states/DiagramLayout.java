package dev.kineo.editor.states;

import dev.kineo.editor.states.MachineGraph.Arrow;
import dev.kineo.editor.states.MachineGraph.Box;
import dev.kineo.editor.states.MachineGraph.Connection;
import dev.kineo.editor.states.MachineGraph.Element;
import java.awt.BasicStroke;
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
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Stands the states in a row. One arrow to the next state goes straight; the other forward ones run in lanes above the
 * row, and the backward ones in lanes below. So no arrow crosses a state, and no label covers another.
 */
final class DiagramLayout {
    static final int BOX_HEIGHT = 34;

    static final int LINE_HEIGHT = 18;

    /** The room for the small arrow before a connection's text. */
    static final int INDENT = 24;

    static final String ADD = "Add State";

    private static final int MARGIN = 26;
    private static final int LANE = 24;
    private static final int PORT = 16;
    private static final int LEAST_GAP = 44;
    private static final int BEND = 9;

    final Map<Box, Rectangle2D> boxes = new LinkedHashMap<>();
    final List<Route> routes = new ArrayList<>();

    /** The button at the end of the row. */
    final Rectangle2D adder;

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
            for (Connection connection : box.connections()) {
                width = Math.max(
                        width, INDENT + widthOf.applyAsInt(connection.text() + "  " + connection.cause()) + 10);
            }
            int lines = box.connections().size();
            boxes.put(
                    box, new Rectangle2D.Double(x, 0, width, BOX_HEIGHT + (lines == 0 ? 0 : lines * LINE_HEIGHT + 8)));
            double gap = graph.arrows().stream()
                    .filter(arrow -> Math.abs(span(arrow)) == 1
                            && Math.min(index(arrow.from()), index(arrow.to())) == index(box))
                    .mapToDouble(
                            arrow -> widthOf.applyAsInt(arrow.label()) + (arrow.equals(straight.get(box)) ? 40 : 0))
                    .max()
                    .orElse(0);
            x += width + Math.max(LEAST_GAP, gap);
        }
        adder = new Rectangle2D.Double(x, 3, widthOf.applyAsInt(ADD) + INDENT + 16, BOX_HEIGHT - 6);
        bounds.add(adder);
        graph.arrows().stream()
                .filter(arrow -> arrow.equals(straight.get(arrow.from())))
                .forEach(this::routeStraight);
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

    /** The place of one of a box's connections. */
    Rectangle2D lineOf(Box box, int index) {
        Rectangle2D place = rectangle(box);
        return new Rectangle2D.Double(
                place.getX(), BOX_HEIGHT + 4 + index * LINE_HEIGHT, place.getWidth(), LINE_HEIGHT);
    }

    /** The part of a box that holds its name. */
    Rectangle2D titleOf(Box box) {
        return new Rectangle2D.Double(rectangle(box).getX(), 0, rectangle(box).getWidth(), BOX_HEIGHT);
    }

    /** The place of the first state, arrow's label, link or button with this text. */
    Optional<Rectangle2D> placeOf(String text) {
        return Stream.of(
                        order.stream().filter(box -> box.title().equals(text)).map(this::titleOf),
                        routes.stream()
                                .filter(route -> route.arrow.label().equals(text))
                                .map(Route::label),
                        order.stream()
                                .flatMap(box -> IntStream.range(
                                                0, box.connections().size())
                                        .filter(index -> box.connections()
                                                .get(index)
                                                .text()
                                                .equals(text))
                                        .mapToObj(index -> lineOf(box, index))),
                        Stream.of(adder).filter(button -> text.equals(ADD)))
                .flatMap(Function.identity())
                .findFirst();
    }

    Optional<Box> boxAt(Point2D point) {
        return order.stream().filter(box -> rectangle(box).contains(point)).findFirst();
    }

    /** An arrow's head counts before the box that it touches. */
    Optional<Element> at(Point2D point) {
        return Stream.<Stream<? extends Element>>of(
                        routes.stream()
                                .filter(route -> route.tip.distance(point) < 5)
                                .map(Route::arrow),
                        boxAt(point).stream()
                                .flatMap(box -> IntStream.range(
                                                0, box.connections().size())
                                        .filter(index -> lineOf(box, index).contains(point))
                                        .mapToObj(box.connections()::get)),
                        boxAt(point).stream(),
                        routes.stream()
                                .filter(route -> route.label.contains(point))
                                .map(Route::arrow),
                        routes.stream()
                                .filter(route -> new BasicStroke(9)
                                        .createStrokedShape(route.line)
                                        .contains(point))
                                .map(Route::arrow))
                .<Element>flatMap(found -> found)
                .findFirst();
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
        for (Arrow arrow : arrows) {
            double start = side < 0 ? 0 : rectangle(arrow.from()).getMaxY();
            double end = side < 0 ? 0 : rectangle(arrow.to()).getMaxY();
            double from = port(new End(arrow, true), arrows);
            double to = port(new End(arrow, false), arrows);
            Rectangle2D lane;
            double y = side < 0 ? 0 : lowest(arrow);
            do {
                y += side * LANE;
                lane = labelAt(arrow, (from + to) / 2, y);
                lane.add(from, y);
                lane.add(to, y);
            } while (taken.stream().anyMatch(lane::intersects));
            taken.add(lane);
            double bend = Math.signum(to - from) * Math.min(BEND, Math.abs(to - from) / 2);
            Path2D path = new Path2D.Double();
            path.moveTo(from, start);
            path.lineTo(from, y - side * BEND);
            path.quadTo(from, y, from + bend, y);
            path.lineTo(to - bend, y);
            path.quadTo(to, y, to, y - side * BEND);
            path.lineTo(to, end);
            routes.add(new Route(
                    arrow, path, new Point2D.Double(to, end), -side * Math.PI / 2, labelAt(arrow, (from + to) / 2, y)));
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

    /** The foot of the tallest box that a backward arrow, or its label, may pass under. */
    private double lowest(Arrow arrow) {
        double reach = widthOf.applyAsInt(arrow.label()) / 2.0;
        return boxes.values().stream()
                .filter(box -> box.getMaxX()
                                > Math.min(
                                        rectangle(arrow.to()).getX(),
                                        rectangle(arrow.from()).getX() - reach)
                        && box.getX()
                                < Math.max(
                                        rectangle(arrow.from()).getMaxX(),
                                        rectangle(arrow.to()).getMaxX() + reach))
                .mapToDouble(Rectangle2D::getMaxY)
                .max()
                .orElseThrow();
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

    Rectangle2D rectangle(Box box) {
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
