package dev.kineo.editor.view;

import com.formdev.flatlaf.util.UIScale;
import dev.kineo.editor.shapes.Figure;
import dev.kineo.editor.ui.Ink;
import dev.kineo.xml.internal.Shape;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Intersectiond;
import org.joml.Vector3d;

/** Paints outlines and paths over the scene. A dark edge keeps each line in sight on any picture. */
record FigurePainter(Graphics2D g, Viewport viewport) {
    private static final Color EDGE = new Color(0, 0, 0, 110);

    /** A side shorter than this in the view gets no grip in its middle. */
    private static final int SHORTEST_SPLIT = 30;

    /** Where the grips for new points are in the view, by the index that such a point would have. */
    static Map<Integer, Point2D> middles(Figure figure, Viewport viewport) {
        List<Point2D> corners = viewport.toView(figure.space(), figure.corners());
        Map<Integer, Point2D> middles = new LinkedHashMap<>();
        for (int i = 1; figure.isList() && i < corners.size(); i++) {
            Point2D from = corners.get(i - 1);
            Point2D to = corners.get(i);
            if (from.distance(to) >= UIScale.scale(SHORTEST_SPLIT)) {
                Point2D middle = new Point2D.Double((from.getX() + to.getX()) / 2, (from.getY() + to.getY()) / 2);
                // On a curve, the grip is on the line and not on its chord.
                middles.put(
                        figure.isAnchored() ? i - 1 : i,
                        figure.kind().isClosed()
                                ? middle
                                : nearestOn(viewport.toView(figure.space(), figure.course()), middle));
            }
        }
        return middles;
    }

    /** The point of a line that is nearest to another. */
    static Point2D nearestOn(List<Point2D> line, Point2D point) {
        Point2D nearest = line.get(0);
        for (int i = 1; i < line.size(); i++) {
            Point2D from = line.get(i - 1);
            Point2D to = line.get(i);
            if (!from.equals(to)) {
                Vector3d on = Intersectiond.findClosestPointOnLineSegment(
                        from.getX(),
                        from.getY(),
                        0,
                        to.getX(),
                        to.getY(),
                        0,
                        point.getX(),
                        point.getY(),
                        0,
                        new Vector3d());
                nearest =
                        point.distance(on.x, on.y) < point.distance(nearest) ? new Point2D.Double(on.x, on.y) : nearest;
            }
        }
        return nearest;
    }

    void line(Figure figure, boolean strong) {
        List<Point2D> course = viewport.toView(figure.space(), figure.course());
        if (course.size() < 2) {
            return;
        }
        Path2D path = pathOf(course);
        if (!path.getBounds().intersects(Objects.requireNonNullElse(g.getClipBounds(), path.getBounds()))
                && figure.kind().isClosed()) {
            return;
        }
        Ink ink = inkOf(figure);
        if (figure.kind().isClosed()) {
            g.setColor(ink.color(strong ? 46 : 16));
            g.fill(path);
        }
        if (strong && figure.kind() == Shape.Kind.BEZIER && figure.points().size() == 3) {
            List<Point2D> corners = viewport.toView(figure.space(), figure.corners());
            stroke(pathOf(corners.subList(0, 2)), ink.color(), 1, true);
            stroke(pathOf(corners.subList(2, 4)), ink.color(), 1, true);
        }
        if (strong) {
            stroke(path, EDGE, 3.6f, false);
        }
        stroke(path, ink.color(strong ? 255 : 190), strong ? 1.8f : 1, figure.kind() == Shape.Kind.HOLE);
        if (!figure.kind().isClosed()) {
            arrow(course, ink);
        }
    }

    /** Paints the grips of a figure's points, and highlights the chosen one unless that is -1. */
    void points(Figure figure, int chosen) {
        List<Point2D> points = viewport.toView(figure.space(), figure.points());
        for (int i = 0; i < points.size(); i++) {
            Ellipse2D dot = dot(points.get(i), i == chosen ? 5.5f : 4.5f);
            g.setColor(i == chosen ? Ink.ACCENT.color() : Color.WHITE);
            g.fill(dot);
            stroke(dot, i == chosen ? Color.WHITE : inkOf(figure).color(), 1.6f, false);
        }
    }

    void middles(Figure figure) {
        middles(figure, viewport).values().forEach(middle -> {
            g.setColor(EDGE);
            g.fill(dot(middle, 4));
            g.setColor(inkOf(figure).color());
            g.fill(dot(middle, 3));
        });
    }

    static Ink inkOf(Figure figure) {
        return switch (figure.kind()) {
            case HOLE -> Ink.ERROR;
            case OUTLINE ->
                figure.type().isOpen() ? Ink.SPOT : figure.type().children().isEmpty() ? Ink.WARNING : Ink.LIVE;
            default -> Ink.STATE;
        };
    }

    /** Its tip stops short of the end, where a grip is. */
    private void arrow(List<Point2D> course, Ink ink) {
        Point2D end = course.get(course.size() - 1);
        course.stream()
                .filter(point -> point.distance(end) > UIScale.scale(14))
                .reduce((earlier, later) -> later)
                .ifPresent(from -> {
                    AffineTransform place = AffineTransform.getTranslateInstance(end.getX(), end.getY());
                    place.rotate(end.getX() - from.getX(), end.getY() - from.getY());
                    place.scale(UIScale.scale(1f), UIScale.scale(1f));
                    g.setColor(ink.color());
                    g.fill(place.createTransformedShape(
                            new java.awt.Polygon(new int[] {-4, -15, -15}, new int[] {0, -5, 5}, 3)));
                });
    }

    private void stroke(java.awt.Shape shape, Color color, float width, boolean dashed) {
        g.setColor(color);
        g.setStroke(new BasicStroke(
                UIScale.scale(width),
                BasicStroke.CAP_ROUND,
                BasicStroke.JOIN_ROUND,
                10,
                // Dashes along a line that reaches far beyond the view would take for ever.
                dashed && shape.getBounds2D().getWidth() + shape.getBounds2D().getHeight() < Short.MAX_VALUE
                        ? new float[] {UIScale.scale(5f), UIScale.scale(4f)}
                        : null,
                0));
        g.draw(shape);
    }

    private static Ellipse2D dot(Point2D at, float radius) {
        double scaled = UIScale.scale(radius);
        return new Ellipse2D.Double(at.getX() - scaled, at.getY() - scaled, 2 * scaled, 2 * scaled);
    }

    private static Path2D pathOf(List<Point2D> points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points.get(0).getX(), points.get(0).getY());
        points.stream().skip(1).forEach(point -> path.lineTo(point.getX(), point.getY()));
        return path;
    }
}
