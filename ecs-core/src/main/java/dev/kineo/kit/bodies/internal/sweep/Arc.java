package dev.kineo.kit.bodies.internal.sweep;

/** A point in flight: its place, speed and acceleration at a time of the tick. */
final class Arc {
    static final double NEVER = Double.POSITIVE_INFINITY;
    /** The square of a greater speed could overflow, and no acceleration matters beside it. */
    private static final double STRAIGHT_SPEED = 1e100;

    double time;
    double x;
    double y;
    double vx;
    double vy;
    double ax;
    double ay;

    /** The first time from now at which a distance that changes at a speed and an acceleration falls through 0. */
    static double timeToFall(double distance, double speed, double acceleration) {
        if (acceleration == 0 || Math.abs(speed) > STRAIGHT_SPEED) {
            return speed < 0 && distance >= 0 ? distance / -speed : NEVER;
        }
        double discriminant = speed * speed - 2 * acceleration * distance;
        if (discriminant < 0 || (speed >= 0 && acceleration > 0)) {
            return NEVER;
        }
        // Each form adds numbers of one sign, so neither loses digits.
        double root = Math.sqrt(discriminant);
        double time = speed < 0 ? 2 * distance / (root - speed) : (speed + root) / -acceleration;
        return time >= 0 ? time : NEVER;
    }

    void advance(double seconds) {
        time += seconds;
        x += (vx + ax * seconds / 2) * seconds;
        y += (vy + ay * seconds / 2) * seconds;
    }
}
