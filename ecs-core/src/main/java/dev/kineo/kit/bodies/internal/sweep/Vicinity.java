package dev.kineo.kit.bodies.internal.sweep;

/** The rectangle round a body in which its obstacles are known. A fast body goes through several in a tick. */
final class Vicinity {
    private static final double FIRST_REACH = 64;
    private static final double GROWTH = 4;
    /** With this many pieces near, a wide reach is cut back, so that a fast body does not gather a whole map. */
    private static final int CROWDED = 64;
    /** The steepest floor rises by this for each pixel across. */
    private static final double STEEPEST = 1.2;

    private final Obstacles obstacles;
    private double widest;
    private double x;
    private double y;
    private double reachX;
    private double reachY;

    Vicinity(Obstacles obstacles) {
        this.obstacles = obstacles;
    }

    void begin() {
        widest = FIRST_REACH;
    }

    /** Gathers the obstacles for the rest of the tick, or for a part of it. The arc has the speed of the last leg, if any. */
    void gather(Motion body, Arc arc, Surroundings world, double seconds) {
        double across = Math.max(Math.abs(body.vx + body.driftX), Math.abs(arc.vx)) * seconds;
        double along = (Math.max(Math.abs(body.vy + body.driftY), Math.abs(arc.vy)) + Math.abs(body.gravity) * seconds)
                * seconds;
        x = arc.x;
        y = arc.y;
        for (boolean fits = false; !fits; widest = fits ? widest * GROWTH : Math.max(reachX, reachY) / GROWTH) {
            reachX = Math.min(widest, across + 1);
            reachY = Math.min(widest, Math.max(along, body.gravity == 0 ? 0 : STEEPEST * across) + 1);
            int most = Math.max(reachX, reachY) > FIRST_REACH ? CROWDED : Integer.MAX_VALUE;
            fits = obstacles.gather(world, x, y, reachX + Footing.LIP, reachY + 2 * Footing.LIP, most);
        }
    }

    /** The time from now at which a point leaves it, if that is before a limit, and else the limit. */
    double exit(Arc arc, double limit) {
        return exit(arc.y - y, arc.vy, arc.ay, reachY, exit(arc.x - x, arc.vx, arc.ax, reachX, limit));
    }

    private static double exit(double at, double speed, double acceleration, double reach, double limit) {
        if (Math.abs(at) + (Math.abs(speed) + Math.abs(acceleration) * limit) * limit <= reach) {
            return limit;
        }
        double low = Arc.timeToFall(Math.max(0, reach + at), speed, acceleration);
        double high = Arc.timeToFall(Math.max(0, reach - at), -speed, -acceleration);
        return Math.min(limit, Math.min(low, high));
    }
}
