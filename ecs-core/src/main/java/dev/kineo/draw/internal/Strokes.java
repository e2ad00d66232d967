package dev.kineo.draw.internal;

import org.joml.Matrix3x2d;

/**
 * Lines with a width and smooth edges: arcs, and lines through points.
 *
 * <p>A stroke is a row of cuts across it. Two neighbours are joined by a solid quad, and on either side by one that
 * fades out over a pixel of the screen. No two quads overlap, so a stroke that is half clear is even. One that is
 * thinner than a pixel is drawn a pixel wide, and fainter.
 */
final class Strokes {
    /** A corner whose cosine is above this is mitred, which no one can tell from round. */
    private static final double GENTLE = 0.96;

    private final DrawList list;
    private final Matrix3x2d space;
    /** The x and y of a cut's four points: clear, solid, solid and clear. */
    private double[] last = new double[8];

    private double[] next = new double[8];
    private boolean begun;
    private double width;
    private int ink;

    /** The space is that of whatever is drawn next. */
    Strokes(DrawList list, Matrix3x2d space) {
        this.list = list;
        this.space = space;
    }

    void arc(double x, double y, double radius, double from, double sweep, double lineWidth, int color) {
        if (!begin(lineWidth, color)
                || !(radius >= 0)
                || sweep == 0
                || !Double.isFinite(x + y + radius + from + sweep)) {
            return;
        }
        double start = Math.toRadians(sweep < 0 ? from + sweep : from);
        double angle = Math.toRadians(Math.min(360, Math.abs(sweep)));
        // An inner edge beyond the centre would cover the middle twice.
        double middle = Math.max(radius, (radius + width / 2) / 2);
        width = Math.min(width, 2 * middle);
        int steps = Fills.stepsFor(space, middle + width / 2, angle);
        for (int i = 0; i <= steps; i++) {
            double cos = Math.cos(start + angle * i / steps);
            double sin = Math.sin(start + angle * i / steps);
            if (Math.abs(sweep) < 360 && (i == 0 || i == steps)) {
                end(x + middle * cos, y + middle * sin, -sin, cos, middle * angle / steps);
            } else {
                cut(x + middle * cos, y + middle * sin, cos, sin, -cos, -sin, pixelAcross(-sin, cos));
            }
        }
    }

    void polyline(double[] points, double lineWidth, int color) {
        int size = points.length;
        if (!begin(lineWidth, color) || size == 0 || distinctFrom(points, 0, 2) == size) {
            return;
        }
        boolean closed = points[0] == points[size - 2] && points[1] == points[size - 1];
        int before = closed ? distinctFrom(points, size - 2, -2) : -1;
        for (int at = 0; at < size; ) {
            int after = distinctFrom(points, at, 2);
            int onward = after < size ? after : closed ? distinctFrom(points, 0, 2) : -1;
            double inX = before < 0 ? 0 : points[at] - points[before];
            double inY = before < 0 ? 0 : points[at + 1] - points[before + 1];
            double outX = onward < 0 ? 0 : points[onward] - points[at];
            double outY = onward < 0 ? 0 : points[onward + 1] - points[at + 1];
            double in = Math.sqrt(inX * inX + inY * inY);
            double out = Math.sqrt(outX * outX + outY * outY);
            if (before < 0 || onward < 0) {
                end(points[at], points[at + 1], (inX + outX) / (in + out), (inY + outY) / (in + out), in + out);
            } else {
                corner(
                        points[at],
                        points[at + 1],
                        inX / in,
                        inY / in,
                        outX / out,
                        outY / out,
                        Math.min(in, out),
                        after == size);
            }
            before = at;
            at = after;
        }
    }

    /** The index of the next point in a direction that is somewhere else, or the first that is out of range. */
    private static int distinctFrom(double[] points, int from, int direction) {
        int at = from + direction;
        while (at >= 0 && at < points.length && points[at] == points[from] && points[at + 1] == points[from + 1]) {
            at += direction;
        }
        return at;
    }

    private boolean begin(double lineWidth, int color) {
        begun = false;
        width = lineWidth;
        ink = color;
        return lineWidth > 0 && Double.isFinite(lineWidth / space.determinant());
    }

    /**
     * The outside of a corner is round, and on the inside the two edges meet.
     *
     * @param room the length of the shorter leg, beyond which the inside must not reach
     * @param closing whether this is where the line began, so that the corner has been drawn
     */
    private void corner(
            double x, double y, double inX, double inY, double outX, double outY, double room, boolean closing) {
        double cos = inX * outX + inY * outY;
        double mitreX = (inY + outY) / Math.max(1 + cos, 1e-9);
        double mitreY = -(inX + outX) / Math.max(1 + cos, 1e-9);
        if (cos > GENTLE) {
            cut(x, y, mitreX, mitreY, -mitreX, -mitreY, pixelAcross(outX, outY));
            return;
        }
        double reach = Math.sqrt(1 + 4 * room * room / (width * width));
        double shortened = Math.min(1, reach / Math.sqrt(mitreX * mitreX + mitreY * mitreY));
        double turn = Math.atan2(inX * outY - inY * outX, cos);
        int steps = Fills.stepsFor(space, width / 2, Math.abs(turn));
        for (int i = 0; i <= (closing ? 0 : steps); i++) {
            double heading = Math.atan2(inY, inX) + turn * i / steps;
            double alongX = Math.cos(heading);
            double alongY = Math.sin(heading);
            double pixel = pixelAcross(alongX, alongY);
            if (turn > 0) {
                cut(x, y, alongY, -alongX, -mitreX * shortened, -mitreY * shortened, pixel);
            } else {
                cut(x, y, mitreX * shortened, mitreY * shortened, -alongY, alongX, pixel);
            }
        }
    }

    /** The first or the last cut, whose edge fades out too. The room is the distance to its neighbour. */
    private void end(double x, double y, double alongX, double alongY, double room) {
        double outward = (begun ? 1 : -1) * pixelAcross(alongY, -alongX);
        double inset = Math.max(-room, Math.min(room, outward)) / 2;
        double pixel = pixelAcross(alongX, alongY);
        cut(x - inset * alongX, y - inset * alongY, alongY, -alongX, -alongY, alongX, pixel);
        double leftX = (last[0] + last[2]) / 2;
        double leftY = (last[1] + last[3]) / 2;
        double rightX = (last[4] + last[6]) / 2;
        double rightY = (last[5] + last[7]) / 2;
        list.shape(
                space,
                leftX,
                leftY,
                leftX + outward * alongX,
                leftY + outward * alongY,
                rightX + outward * alongX,
                rightY + outward * alongY,
                rightX,
                rightY,
                PackedColor.faded(ink, width / pixel),
                DrawList.FADING);
    }

    /** A cut through a point, given where its two edges lie for a line that is two wide. */
    private void cut(double x, double y, double leftX, double leftY, double rightX, double rightY, double pixel) {
        double solid = Math.max(0, width - pixel) / 2;
        double[] a = last;
        double[] b = next;
        b[0] = x + leftX * (solid + pixel);
        b[1] = y + leftY * (solid + pixel);
        b[2] = x + leftX * solid;
        b[3] = y + leftY * solid;
        b[4] = x + rightX * solid;
        b[5] = y + rightY * solid;
        b[6] = x + rightX * (solid + pixel);
        b[7] = y + rightY * (solid + pixel);
        if (begun) {
            int color = PackedColor.faded(ink, width / pixel);
            list.shape(space, a[2], a[3], a[0], a[1], b[0], b[1], b[2], b[3], color, DrawList.FADING);
            list.shape(space, a[2], a[3], b[2], b[3], b[4], b[5], a[4], a[5], color, DrawList.SOLID);
            list.shape(space, a[4], a[5], a[6], a[7], b[6], b[7], b[4], b[5], color, DrawList.FADING);
        }
        begun = true;
        last = b;
        next = a;
    }

    /** How wide a pixel of the screen is, across a line that runs along a unit vector. */
    private double pixelAcross(double alongX, double alongY) {
        double x = space.m00 * alongX + space.m10 * alongY;
        double y = space.m01 * alongX + space.m11 * alongY;
        return Math.sqrt(x * x + y * y) / Math.abs(space.determinant());
    }
}
