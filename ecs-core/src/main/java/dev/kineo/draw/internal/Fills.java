package dev.kineo.draw.internal;

import java.util.Arrays;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;

/**
 * Filled shapes with smooth edges. Each becomes a polygon in the pixels of the screen, which is filled up to half a
 * pixel from its edge, and fades out over the next pixel.
 */
final class Fills {
    /** How many pixels a curve's straight pieces may be off. */
    private static final double FLATNESS = 0.06;

    private static final int MOST_STEPS = 512;

    private final Matrix3x2d screen = new Matrix3x2d();
    private final DrawList list;
    private final Matrix3x2d space;
    private double[] xs = {};
    private double[] ys = {};
    /** For each corner, the way to where its two edges would meet if each moved out by half a pixel. */
    private double[] outXs = {};

    private double[] outYs = {};
    /** For each corner, the next that has not been cut off yet. */
    private int[] following = {};

    private int count;

    /** The space is that of whatever is drawn next. */
    Fills(DrawList list, Matrix3x2d space) {
        this.list = list;
        this.space = space;
    }

    /** How many straight pieces an arc of so many radians needs to look round. */
    static int stepsFor(Matrix3x2d space, double radius, double angle) {
        double zoom = Math.sqrt(
                Math.max(space.m00 * space.m00 + space.m01 * space.m01, space.m10 * space.m10 + space.m11 * space.m11));
        return (int) Math.min(MOST_STEPS, Math.ceil(angle * Math.max(2, Math.sqrt(radius * zoom / (8 * FLATNESS)))));
    }

    void circle(double x, double y, double radius, int ink) {
        roundedRect(x - radius, y - radius, 2 * radius, 2 * radius, radius, ink);
    }

    void roundedRect(double x, double y, double width, double height, double radius, int ink) {
        if (!(width > 0 && height > 0)) {
            return;
        }
        // What is thinner than a pixel is drawn a pixel thick, and fainter.
        double across = Math.max(width, 1 / Math.sqrt(space.m00 * space.m00 + space.m01 * space.m01));
        double down = Math.max(height, 1 / Math.sqrt(space.m10 * space.m10 + space.m11 * space.m11));
        double round = Math.max(0, Math.min(radius, Math.min(across, down) / 2));
        int steps = stepsFor(space, round, Math.PI / 2);
        count = 0;
        for (int corner = 0; corner < 4; corner++) {
            double centreX = x + width / 2 + (corner == 0 || corner == 3 ? 1 : -1) * (across / 2 - round);
            double centreY = y + height / 2 + (corner < 2 ? 1 : -1) * (down / 2 - round);
            for (int i = 0; i <= steps; i++) {
                double angle = Math.PI / 2 * (corner + (double) i / steps);
                add(centreX + round * Math.cos(angle), centreY + round * Math.sin(angle));
            }
        }
        int color = PackedColor.faded(ink, width / across * height / down);
        if (drawEdges(color) != 0) {
            for (int i = 1; i < count - 1; i += 2) {
                fill(0, i, i + 1, Math.min(i + 2, count - 1), color);
            }
        }
    }

    /** Cuts off ears, which are corners with no other inside them, until nothing is left. */
    void polygon(double[] points, int ink) {
        count = 0;
        for (int i = 0; i < points.length; i += 2) {
            add(points[i], points[i + 1]);
        }
        double winding = drawEdges(ink);
        for (int i = 0; i < count; i++) {
            following[i] = (i + 1) % count;
        }
        for (int left = winding == 0 ? 0 : count, first = 0, tried = 0; left > 2; ) {
            int tip = following[first];
            // A polygon that crosses itself may have no ear.
            if (tried++ > left || isEar(first, tip, following[tip], winding)) {
                fill(first, tip, following[tip], following[tip], ink);
                following[first] = following[tip];
                left--;
                tried = 0;
            }
            first = following[first];
        }
    }

    private boolean isEar(int a, int b, int c, double winding) {
        boolean ear = winding * turn(a, b, c) > 0;
        for (int other = following[c]; ear && other != a; other = following[other]) {
            ear = winding * turn(a, b, other) < 0 || winding * turn(b, c, other) < 0 || winding * turn(c, a, other) < 0;
        }
        return ear;
    }

    private double turn(int a, int b, int c) {
        return (xs[b] - xs[a]) * (ys[c] - ys[a]) - (ys[b] - ys[a]) * (xs[c] - xs[a]);
    }

    private void add(double x, double y) {
        if (count == xs.length) {
            xs = Arrays.copyOf(xs, 2 * count + 64);
            ys = Arrays.copyOf(ys, xs.length);
            outXs = new double[xs.length];
            outYs = new double[xs.length];
            following = new int[xs.length];
        }
        xs[count] = space.m00 * x + space.m10 * y + space.m20;
        ys[count] = space.m01 * x + space.m11 * y + space.m21;
        count += count > 0 && isSame(count, count - 1) ? 0 : 1;
    }

    private boolean isSame(int a, int b) {
        return Math.abs(xs[a] - xs[b]) + Math.abs(ys[a] - ys[b]) < 1e-6;
    }

    /** Returns 1 if the corners run clockwise, -1 if not, and 0 if there is nothing to draw. */
    private double drawEdges(int ink) {
        count -= count > 1 && isSame(0, count - 1) ? 1 : 0;
        double area = 0;
        for (int i = 2; i < count; i++) {
            area += turn(0, i - 1, i);
        }
        if (area == 0 || !Double.isFinite(area)) {
            return 0;
        }
        for (int i = 0; i < count; i++) {
            findWayOut((i + count - 1) % count, i, (i + 1) % count, Math.signum(area));
        }
        for (int a = count - 1, b = 0; b < count; a = b++) {
            list.shape(
                    screen,
                    xs[a] - outXs[a],
                    ys[a] - outYs[a],
                    xs[a] + outXs[a],
                    ys[a] + outYs[a],
                    xs[b] + outXs[b],
                    ys[b] + outYs[b],
                    xs[b] - outXs[b],
                    ys[b] - outYs[b],
                    ink,
                    DrawList.FADING);
        }
        return Math.signum(area);
    }

    private void findWayOut(int before, int at, int after, double winding) {
        double in = Vector2d.distance(xs[before], ys[before], xs[at], ys[at]);
        double out = Vector2d.distance(xs[at], ys[at], xs[after], ys[after]);
        double x = ((ys[at] - ys[before]) / in + (ys[after] - ys[at]) / out) / 2;
        double y = ((xs[before] - xs[at]) / in + (xs[at] - xs[after]) / out) / 2;
        // The edges of a very sharp corner would meet far away.
        double factor = winding / 2 / Math.max(x * x + y * y, 1.0 / 16);
        outXs[at] = x * factor;
        outYs[at] = y * factor;
    }

    private void fill(int a, int b, int c, int d, int ink) {
        list.shape(
                screen,
                xs[a] - outXs[a],
                ys[a] - outYs[a],
                xs[b] - outXs[b],
                ys[b] - outYs[b],
                xs[c] - outXs[c],
                ys[c] - outYs[c],
                xs[d] - outXs[d],
                ys[d] - outYs[d],
                ink,
                DrawList.SOLID);
    }
}
