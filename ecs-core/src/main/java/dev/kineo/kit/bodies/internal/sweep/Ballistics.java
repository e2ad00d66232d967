package dev.kineo.kit.bodies.internal.sweep;

/**
 * A body's own speed under gravity, drag and its top speed. With drag the true path is no parabola, so a stretch is flown
 * on the parabola that ends at the same place.
 */
final class Ballistics {
    /** A body that drag would let go no further than this many pixels stops, so that it can sleep. */
    private static final double CREEP = 1e-4;

    private Ballistics() {}

    /** Sets an arc's speed and acceleration, and returns for how many of these seconds they hold. */
    static double plan(Motion body, double seconds, Arc arc) {
        double gravity = pull(body);
        double span = gravity == 0 ? seconds : Math.min(seconds, timeToTopSpeed(body));
        arc.vx = body.vx;
        arc.vy = body.vy;
        arc.ax = 0;
        arc.ay = gravity;
        double decay = body.decay * span;
        if (decay > 0) {
            double kept = -StrictMath.expm1(-decay) / decay;
            arc.vx *= body.drivenX ? 1 : kept;
            arc.vy *= body.drivenY || isAtTopSpeed(body) ? 1 : kept;
            arc.ay *= decay < 1e-4 ? 1 - decay / 3 : 2 * (1 - kept) / decay;
        }
        return span;
    }

    /** Lets seconds pass that {@link #plan} has allowed. */
    static void advance(Motion body, double seconds, boolean grounded) {
        double gravity = grounded ? 0 : pull(body);
        boolean reachesTop = gravity != 0 && seconds >= timeToTopSpeed(body);
        double lost = body.decay == 0 ? 0 : -StrictMath.expm1(-body.decay * seconds);
        if (!body.drivenX) {
            body.vx = slowed(body, body.vx, lost);
        }
        if (reachesTop) {
            body.vy = body.maxVy * body.down();
        } else if (gravity != 0) {
            body.vy += lost == 0 ? gravity * seconds : (gravity / body.decay - body.vy) * lost;
        } else if (!body.drivenY && !isAtTopSpeed(body)) {
            body.vy = slowed(body, body.vy, lost);
        }
    }

    private static double slowed(Motion body, double speed, double lost) {
        return Math.abs(speed) < CREEP * body.decay ? 0 : speed - speed * lost;
    }

    private static double pull(Motion body) {
        return isAtTopSpeed(body) ? 0 : body.gravity;
    }

    private static boolean isAtTopSpeed(Motion body) {
        return body.vy * body.down() >= body.maxVy && Math.abs(body.gravity) > body.decay * body.maxVy;
    }

    private static double timeToTopSpeed(Motion body) {
        double lacking = body.maxVy - body.vy * body.down();
        double gravity = Math.abs(body.gravity);
        if (body.decay == 0) {
            return lacking / gravity;
        }
        double spare = gravity / body.decay - body.maxVy;
        return spare > 0 ? StrictMath.log1p(lacking / spare) / body.decay : Arc.NEVER;
    }
}
