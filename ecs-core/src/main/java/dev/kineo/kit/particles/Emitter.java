package dev.kineo.kit.particles;

import java.util.List;
import java.util.Objects;

/**
 * All that a number of particles follow from. Particle n is born n / rate seconds after the start.
 *
 * @param start by the entity's own time
 * @param rate particles a second; 0 for a burst, whose particles are all born at the start
 * @param count how many are born in all
 * @param depth of the ancestor in whose space trailing particles stay, where 0 is the scene
 * @param trail the poses of a trailing emitter, oldest first
 */
record Emitter(StyleData style, long seed, double start, double rate, long count, int depth, List<Pose> trail) {
    /** How many one emitter may have alive at once. Each takes up to 76 bytes while it is drawn. */
    static final int MOST_ALIVE = 2_000_000;

    /** The count of a stream that has not stopped. */
    static final long ENDLESS = 1L << 53;

    /** Beyond the end of any game's clock, in seconds. */
    private static final double LATEST = 9e9;

    Emitter {
        Objects.requireNonNull(style, "style");
        trail.forEach(Objects::requireNonNull);
        check(style, rate, rate > 0 ? 0 : (double) count);
        if (!(Math.abs(start) < LATEST) || count < 0 || count > ENDLESS) {
            throw new IllegalArgumentException("an emitter needs a start and a count");
        }
    }

    static void check(StyleData style, double rate, double count) {
        if (!(rate >= 0 && count >= 0)) {
            throw new IllegalArgumentException("the %s of particles must be 0 or more, but is %s"
                    .formatted(rate >= 0 ? "count" : "rate", rate >= 0 ? count : rate));
        }
        if (count + rate * style.longestLife() > MOST_ALIVE) {
            throw new IllegalArgumentException(
                    "over %s particles would be alive at once, which is the limit; make fewer, or shorten their life"
                            .formatted(MOST_ALIVE));
        }
    }

    /** How many may be alive at once. */
    int capacity() {
        return (int) (rate > 0 ? Math.min((double) count, rate * style.longestLife() + 3) : (double) count);
    }

    /** How many have been born by a time. */
    long bornBy(double time) {
        return time < start ? 0 : rate > 0 ? Math.min(count, (long) ((time - start) * rate) + 1) : count;
    }

    double birthOf(long particle) {
        return rate > 0 ? start + (double) particle / rate : start;
    }

    /** When its last particle is sure to have died. */
    double end() {
        return Math.min(LATEST, birthOf(Math.max(0, count - 1)) + style.longestLife());
    }

    /** A stream that makes no more from a time on, with a trail of its own. */
    Emitter stoppedAt(double time) {
        return new Emitter(
                style,
                seed,
                start,
                rate,
                (long) Math.max(0, Math.ceil((time - start) * rate - 1e-6)),
                depth,
                List.copyOf(trail));
    }

    /** The same on an entity whose own time reads so much more. */
    Emitter later(double seconds) {
        return new Emitter(
                style,
                seed,
                start + seconds,
                rate,
                count,
                depth,
                trail.stream().map(pose -> pose.later(seconds)).toList());
    }
}
