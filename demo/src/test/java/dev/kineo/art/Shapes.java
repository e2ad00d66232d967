package dev.kineo.art;

import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Outlines to fill and stroke. */
final class Shapes {
    private static final Pattern COMMAND = Pattern.compile("([MLQCZ])([^MLQCZ]*)");

    private Shapes() {}

    /** An outline in the absolute commands of SVG: M, L, Q, C and Z. */
    static Shape path(String commands) {
        Path2D path = new Path2D.Double();
        for (Matcher command = COMMAND.matcher(commands); command.find(); ) {
            double[] n = Pattern.compile("[-.\\d]+")
                    .matcher(command.group(2))
                    .results()
                    .mapToDouble(number -> Double.parseDouble(number.group()))
                    .toArray();
            switch (command.group(1)) {
                case "M" -> path.moveTo(n[0], n[1]);
                case "L" -> path.lineTo(n[0], n[1]);
                case "Q" -> path.quadTo(n[0], n[1], n[2], n[3]);
                case "C" -> path.curveTo(n[0], n[1], n[2], n[3], n[4], n[5]);
                default -> path.closePath();
            }
        }
        return path;
    }

    /** The same, with a number in place of each question mark. */
    static Shape path(String commands, double... numbers) {
        for (double number : numbers) {
            commands = commands.replaceFirst("\\?", String.format(Locale.ROOT, "%.3f", number));
        }
        return path(commands);
    }

    static Shape line(double x1, double y1, double x2, double y2) {
        return new Line2D.Double(x1, y1, x2, y2);
    }

    static Shape disc(double x, double y, double radius) {
        return oval(x, y, radius, radius);
    }

    static Shape oval(double x, double y, double radiusX, double radiusY) {
        return new Ellipse2D.Double(x - radiusX, y - radiusY, 2 * radiusX, 2 * radiusY);
    }

    static Shape box(double left, double top, double width, double height, double corner) {
        return new RoundRectangle2D.Double(left, top, width, height, 2 * corner, 2 * corner);
    }

    /** A doorway: square below and round above. */
    static Shape arch(double left, double top, double width, double height) {
        Area arch = new Area(disc(left + width / 2, top + width / 2, width / 2));
        arch.add(new Area(box(left, top + width / 2, width, height - width / 2, 0)));
        return arch;
    }

    static Shape star(int points, double outer, double inner) {
        Path2D star = new Path2D.Double();
        star.moveTo(0, -outer);
        for (int i = 1; i < 2 * points; i++) {
            double radius = i % 2 == 0 ? outer : inner;
            star.lineTo(radius * Math.sin(i * Math.PI / points), -radius * Math.cos(i * Math.PI / points));
        }
        star.closePath();
        return star;
    }

    static Shape minus(Shape shape, Shape hole) {
        Area area = new Area(shape);
        area.subtract(new Area(hole));
        return area;
    }

    static Shape both(Shape one, Shape other) {
        Area area = new Area(one);
        area.intersect(new Area(other));
        return area;
    }
}
