package dev.kineo.action.internal;

/**
 * Cardinal splines, worked out from a leaf's numbers alone: the start, then each point, as x and y, and the tension. Each
 * segment is a Hermite curve. The end points are doubled, and beyond the ends it carries on along the end segment.
 */
public final class Splines {
    private Splines() {}

    /** Packs a spline's kind and its count of points into one number above 0. */
    static int code(int points, boolean absolute) {
        return points << 1 | (absolute ? 1 : 0);
    }

    /** How far from its start a spline is, along x (0) or y (1). */
    public static double offset(int code, int axis, double t, double[] numbers, int at) {
        int points = code >> 1;
        int segment = Math.max(0, Math.min(points - 1, (int) (t * points)));
        double u = t * points - segment;
        double slack = (1 - numbers[at + 2 + 2 * points]) / 2;
        int first = at + axis;
        double origin = (code & 1) != 0 ? numbers[first] : 0;
        double before = numbers[first + 2 * Math.max(0, segment - 1)] - origin;
        double from = numbers[first + 2 * segment] - origin;
        double to = numbers[first + 2 * segment + 2] - origin;
        double after = numbers[first + 2 * Math.min(points, segment + 2)] - origin;
        if ((code & 1) == 0 && segment < 2) {
            // The start's own number is no offset.
            before = 0;
            from = segment == 0 ? 0 : from;
        }
        return from
                + u * u * (3 - 2 * u) * (to - from)
                + u * (1 - u) * ((1 - u) * (slack * (to - before)) - u * (slack * (after - from)));
    }
}
