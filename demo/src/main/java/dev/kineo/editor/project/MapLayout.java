package dev.kineo.editor.project;

import dev.kineo.editor.names.GameMap;
import dev.kineo.editor.names.Link;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Stands the scenes in columns, by how many steps they are from the start. Lines run only in the gaps between columns and
 * in lanes beneath them, so none crosses a scene. An include that leads somewhere stands in it too, and is smaller.
 */
final class MapLayout {
    static final int WIDTH = 152;
    static final int PICTURE_HEIGHT = 86;
    static final int CAPTION_HEIGHT = 28;

    private static final int MARGIN = 28;
    private static final int GAP_ACROSS = 60;
    private static final int GAP_DOWN = 26;
    private static final int LANE = 10;
    private static final int BEND = 8;
    private static final int PORT_GAP = 16;
    private static final int TRACKS = 4;

    final Map<Path, Node> nodes = new LinkedHashMap<>();
    final List<Edge> edges = new ArrayList<>();
    final Rectangle2D bounds = new Rectangle2D.Double();

    private final GameMap map;
    private final Map<Path, Integer> columns = new LinkedHashMap<>();
    private final Map<Path, Link> entries = new HashMap<>();
    private final List<Rectangle2D> lanes = new ArrayList<>();
    private final double floor;

    MapLayout(GameMap map, Path first) {
        this.map = map;
        double top = MARGIN;
        // Each part of the game that the start does not lead to stands beneath.
        for (Path root : Stream.of(
                        Stream.of(first),
                        map.scenes().stream().filter(scene -> map.linksTo(scene).isEmpty()),
                        map.scenes().stream())
                .flatMap(Function.identity())
                .toList()) {
            if (!columns.containsKey(root)) {
                top = place(spread(root), top) + GAP_DOWN;
            }
        }
        floor = top - GAP_DOWN;

        Map<List<Path>, Link> ways = new LinkedHashMap<>();
        nodes.keySet()
                .forEach(file -> linksOf(file)
                        .filter(link -> !link.isInclude() || link.equals(entries.get(link.target())))
                        .forEach(link -> ways.putIfAbsent(List.of(file, link.target()), link)));
        Set<List<Path>> drawn = new HashSet<>();
        ways.forEach((way, link) -> {
            List<Path> back = List.of(way.get(1), way.get(0));
            if (!drawn.contains(back)) {
                drawn.add(way);
                edges.add(route(link, ways.containsKey(back)));
            }
        });
        nodes.values().forEach(node -> bounds.add(node.box));
        edges.forEach(edge -> bounds.add(edge.line.getBounds2D()));
        bounds.setRect(0, 0, bounds.getMaxX() + MARGIN, bounds.getMaxY() + MARGIN);
    }

    /** The files that a root leads to and that have no place yet, column by column. */
    private Collection<List<Path>> spread(Path root) {
        Map<Integer, List<Path>> spread = new TreeMap<>();
        Deque<Path> waiting = new ArrayDeque<>(List.of(root));
        columns.put(root, 0);
        while (!waiting.isEmpty()) {
            Path file = waiting.remove();
            int column = columnOf(file);
            spread.computeIfAbsent(column, unused -> new ArrayList<>()).add(file);
            linksOf(file).forEach(link -> {
                if (columns.putIfAbsent(link.target(), column + 1) == null) {
                    entries.put(link.target(), link);
                    waiting.add(link.target());
                }
            });
        }
        return spread.values();
    }

    /** Each stands level with the scene that leads to it, if there is room. Gives the lowest edge. */
    private double place(Collection<List<Path>> spread, double top) {
        double bottom = top;
        for (List<Path> column : spread) {
            double free = top;
            for (Path file : column.stream()
                    .sorted(Comparator.comparingDouble(this::levelOfEntry).thenComparing(map::isIncluded))
                    .toList()) {
                boolean part = map.isIncluded(file);
                int height = CAPTION_HEIGHT + (part ? 0 : PICTURE_HEIGHT);
                double y = Math.max(free, levelOfEntry(file) - height / 2.0);
                nodes.put(
                        file,
                        new Node(
                                file,
                                part,
                                new Rectangle2D.Double(
                                        MARGIN + GAP_ACROSS / 3.0 + columnOf(file) * (WIDTH + GAP_ACROSS),
                                        y,
                                        WIDTH,
                                        height)));
                free = y + height + GAP_DOWN;
                bottom = Math.max(bottom, y + height);
            }
        }
        return bottom;
    }

    private double levelOfEntry(Path file) {
        Link entry = entries.get(file);
        return entry == null ? 0 : boxOf(entry.source()).getCenterY();
    }

    private Stream<Link> linksOf(Path file) {
        return map.linksFrom(file).stream()
                .filter(link -> !link.target().equals(file)
                        && (!link.isInclude()
                                || map.partsOf(link.target()).stream()
                                        .flatMap(part -> map.linksFrom(part).stream())
                                        .anyMatch(further -> !further.isInclude())));
    }

    private Edge route(Link link, boolean bothWays) {
        Rectangle2D from = boxOf(link.source());
        Rectangle2D to = boxOf(link.target());
        int span = columnOf(link.target()) - columnOf(link.source());
        Path2D line = new Path2D.Double();
        if (Math.abs(span) == 1) {
            // Each line has ports of its own, or the head of one would seem to be that of its neighbour too.
            double rows = (to.getCenterY() - from.getCenterY()) / (PICTURE_HEIGHT + CAPTION_HEIGHT + GAP_DOWN);
            double fromY = portOf(from, rows);
            double toY = portOf(to, -rows);
            double startX = span > 0 ? from.getMaxX() : from.getX();
            double endX = span > 0 ? to.getX() : to.getMaxX();
            double middle = (startX + endX) / 2;
            line.moveTo(startX, fromY);
            line.lineTo(startX + span * BEND, fromY);
            line.curveTo(middle + span * BEND, fromY, middle - span * BEND, toY, endX - span * BEND, toY);
            line.lineTo(endX, toY);
            return new Edge(link, bothWays, line, new Tip(startX, fromY, -span), new Tip(endX, toY, span));
        }
        double track = 14 + 4 * (edges.size() % TRACKS);
        double startY = from.getMaxY() - BEND;
        double endY = to.getMaxY() - BEND;
        double out = from.getMaxX() + track;
        if (span == 0) {
            turn(line, from.getMaxX(), startY, out, startY, out, endY, to.getMaxX(), endY);
            return new Edge(link, bothWays, line, new Tip(from.getMaxX(), startY, -1), new Tip(to.getMaxX(), endY, -1));
        }
        double in = to.getX() - track;
        double lane = freeLane(out, in);
        turn(line, from.getMaxX(), startY, out, startY, out, lane, in, lane, in, endY, to.getX(), endY);
        return new Edge(link, bothWays, line, new Tip(from.getMaxX(), startY, -1), new Tip(to.getX(), endY, 1));
    }

    /** The further down the other end is, the lower the port. The lowest is left to the lines that go round. */
    private static double portOf(Rectangle2D box, double rows) {
        double room = Math.max(0, box.getHeight() / 2 - 2 * BEND);
        return box.getCenterY() + Math.max(-room, Math.min(room, rows * PORT_GAP));
    }

    private double freeLane(double oneEnd, double otherEnd) {
        Rectangle2D lane =
                new Rectangle2D.Double(Math.min(oneEnd, otherEnd), floor + GAP_DOWN, Math.abs(oneEnd - otherEnd), 1);
        while (lanes.stream().anyMatch(lane::intersects)) {
            lane.setRect(lane.getX(), lane.getY() + LANE, lane.getWidth(), 1);
        }
        lanes.add(lane);
        return lane.getY();
    }

    /** A line through points, given as x and y in turn, with rounded corners. */
    private static void turn(Path2D line, double... points) {
        line.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length - 2; i += 2) {
            double x = points[i];
            double y = points[i + 1];
            line.lineTo(x + BEND * Math.signum(points[i - 2] - x), y + BEND * Math.signum(points[i - 1] - y));
            line.quadTo(x, y, x + BEND * Math.signum(points[i + 2] - x), y + BEND * Math.signum(points[i + 3] - y));
        }
        line.lineTo(points[points.length - 2], points[points.length - 1]);
    }

    private int columnOf(Path file) {
        return Objects.requireNonNull(columns.get(file));
    }

    private Rectangle2D boxOf(Path file) {
        return Objects.requireNonNull(nodes.get(file)).box;
    }

    /** A file, which may be missing, and whether it is a part of scenes and not one itself. */
    record Node(Path file, boolean isPart, Rectangle2D box) {}

    record Edge(Link link, boolean bothWays, Shape line, Tip start, Tip end) {}

    /** Where an arrowhead is, and whether it points right (1) or left (-1). */
    record Tip(double x, double y, int heading) {}
}
