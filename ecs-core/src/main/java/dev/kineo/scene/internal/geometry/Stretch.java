package dev.kineo.scene.internal.geometry;

/** How a sliced or tiled frame is laid along one side of its box. Drawing and picking both go by it. */
public final class Stretch {
    private Stretch() {}

    /** The share of a side that a border takes, given the other border, both in pixels. */
    public static double border(double side, int border, int other) {
        return border == 0 ? 0 : border / Math.max(Math.abs(side), border + other);
    }

    /** The pixel of the frame that shows at a share of the side. */
    public static double texel(double share, double side, int frame, int start, int end, boolean tiled) {
        if (tiled) {
            return share * Math.abs(side) % frame;
        }
        double first = border(side, start, end);
        double last = border(side, end, start);
        if (share < first) {
            return share / first * start;
        }
        return share >= 1 - last && last > 0
                ? frame - (1 - share) / last * end
                : start + (share - first) / (1 - first - last) * (frame - start - end);
    }
}
