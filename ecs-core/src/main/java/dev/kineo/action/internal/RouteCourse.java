package dev.kineo.action.internal;

import dev.kineo.scene.internal.PortableMath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Vector2d;

/** Cuts a route into straight pieces, in arithmetic that gives the same bits on every machine. */
public final class RouteCourse {
    /** The degrees that a piece of a curve turns, at most. Its middle is then a 6,000th of the radius off. */
    private static final double STEP = 2;

    /** The limits of a piece, as shares of the curve between two points. */
    private static final double LONGEST = 1.0 / 8;

    private static final double SHORTEST = 1.0 / 1024;

    private final List<Point> course = new ArrayList<>();

    private RouteCourse() {}

    /** Straight lines, with an arc at each corner unless the radius is 0. */
    public static List<Point> rounded(double[] coordinates, double radius) {
        List<Vector2d> points = distinct(coordinates);
        RouteCourse route = new RouteCourse();
        int last = points.size() - 1;
        for (int i = 0; i <= last && last > 0; i++) {
            Vector2d at = points.get(i);
            Vector2d before = points.get(Math.max(0, i - 1));
            Vector2d after = points.get(Math.min(last, i + 1));
            double arriving = i > 0 ? heading(before, at) : heading(at, after);
            // A leg between two corners is shared by them.
            double room =
                    Math.min(at.distance(before) / (i == 1 ? 1 : 2), at.distance(after) / (i == last - 1 ? 1 : 2));
            route.corner(at, arriving, i < last ? heading(at, after) : arriving, radius, room);
        }
        return route.orElse(points.get(0));
    }

    /** A centripetal Catmull-Rom spline, which makes no loop where points are unevenly spaced. */
    public static List<Point> smooth(double[] coordinates) {
        List<Vector2d> points = distinct(coordinates);
        RouteCourse route = new RouteCourse();
        for (int i = 0; i < points.size() - 1; i++) {
            double span = Math.sqrt(points.get(i).distance(points.get(i + 1)));
            Hermite curve = new Hermite(
                    points.get(i),
                    tangent(points, i).mul(span),
                    points.get(i + 1),
                    tangent(points, i + 1).mul(span));
            Point start = curve.at(0);
            route.add(start.x, start.y, start.arriving, start.leaving);
            route.follow(curve, 0, 1);
        }
        return route.orElse(points.get(0));
    }

    private void corner(Vector2d at, double arriving, double leaving, double wanted, double room) {
        double turn = Goal.Way.SHORTEST_TURN.target(0, leaving - arriving);
        double slope = Math.abs(PortableMath.tanDegrees(turn / 2));
        double radius = Math.min(wanted, room / slope);
        if (turn == 0 || Math.abs(turn) > 179.9 || !(radius > 0)) {
            add(at.x, at.y, arriving, leaving);
            return;
        }
        double cos = PortableMath.cosDegrees(arriving);
        double sin = PortableMath.sinDegrees(arriving);
        double side = Math.signum(turn) * radius;
        double centreX = at.x - cos * radius * slope - sin * side;
        double centreY = at.y - sin * radius * slope + cos * side;
        int steps = (int) Math.ceil(Math.abs(turn) / STEP);
        for (int i = 0; i <= steps; i++) {
            double heading = arriving + turn * i / steps;
            add(
                    centreX + side * PortableMath.sinDegrees(heading),
                    centreY - side * PortableMath.cosDegrees(heading),
                    heading,
                    heading);
        }
    }

    /** Adds a stretch of a curve but for its start, halved until each piece is nearly straight. */
    private void follow(Hermite curve, double from, double to) {
        Point end = curve.at(to);
        double turn = Goal.Way.SHORTEST_TURN.target(0, end.arriving - curve.at(from).leaving);
        if (to - from > LONGEST || (to - from > SHORTEST && Math.abs(turn) > STEP)) {
            follow(curve, from, (from + to) / 2);
            follow(curve, (from + to) / 2, to);
        } else {
            add(end.x, end.y, end.arriving, end.leaving);
        }
    }

    /** The velocity at a point, where each leg takes as long as the root of its length. */
    private static Vector2d tangent(List<Vector2d> points, int index) {
        int last = points.size() - 1;
        boolean closed = points.get(0).equals(points.get(last));
        Vector2d at = points.get(index);
        Vector2d in = new Vector2d(at).sub(points.get(index > 0 ? index - 1 : closed ? last - 1 : 0));
        Vector2d out = new Vector2d(points.get(index < last ? index + 1 : closed ? 1 : last)).sub(at);
        double before = Math.sqrt(in.length());
        double after = Math.sqrt(out.length());
        return before == 0 || after == 0
                ? in.add(out).div(before + after)
                : in.mul(after / before).add(out.mul(before / after)).div(before + after);
    }

    /** Where two pieces meet in one place, that is one point. */
    private void add(double x, double y, double arriving, double leaving) {
        Point last = course.isEmpty() ? null : course.get(course.size() - 1);
        if (last != null && Vector2d.distance(x, y, last.x, last.y) < 1e-9) {
            boolean start = course.size() == 1;
            course.set(course.size() - 1, new Point(start ? last.x : x, start ? last.y : y, last.arriving, leaving));
        } else {
            course.add(new Point(x, y, arriving, leaving));
        }
    }

    /** A route that goes nowhere is one piece with no length. */
    private List<Point> orElse(Vector2d only) {
        return course.size() > 1 ? course : Collections.nCopies(2, new Point(only.x, only.y, 0, 0));
    }

    private static List<Vector2d> distinct(double[] coordinates) {
        List<Vector2d> points = new ArrayList<>();
        for (int i = 0; i < coordinates.length; i += 2) {
            if (i == 0 || coordinates[i] != coordinates[i - 2] || coordinates[i + 1] != coordinates[i - 1]) {
                // Adding 0 makes -0 equal to 0.
                points.add(new Vector2d(coordinates[i] + 0.0, coordinates[i + 1] + 0.0));
            }
        }
        return points;
    }

    private static double heading(Vector2d from, Vector2d to) {
        return Math.toDegrees(StrictMath.atan2(to.y - from.y, to.x - from.x));
    }

    /** A place on a route, with the headings on its two sides. They differ at a sharp corner. */
    public record Point(double x, double y, double arriving, double leaving) {}

    /** A cubic curve between two points, with its velocities there. */
    private record Hermite(Vector2d from, Vector2d out, Vector2d to, Vector2d in) {
        Point at(double u) {
            double rise = u * u * (3 - 2 * u);
            double first = u * (1 - u) * (1 - u);
            double second = u * u * (u - 1);
            Vector2d velocity = new Vector2d(to)
                    .sub(from)
                    .mul(6 * u * (1 - u))
                    .add(new Vector2d(out).mul((1 - u) * (1 - 3 * u)))
                    .add(new Vector2d(in).mul(u * (3 * u - 2)));
            double heading = velocity.lengthSquared() == 0 ? heading(from, to) : heading(new Vector2d(), velocity);
            return new Point(
                    Shift.between(from.x, to.x, rise) + first * out.x + second * in.x,
                    Shift.between(from.y, to.y, rise) + first * out.y + second * in.y,
                    heading,
                    heading);
        }
    }
}
