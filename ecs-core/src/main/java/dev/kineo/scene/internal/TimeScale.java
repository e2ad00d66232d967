package dev.kineo.scene.internal;

import dev.kineo.internal.util.Require;
import dev.kineo.time.internal.Appointment;
import dev.kineo.time.internal.Rank;
import dev.kineo.time.internal.Timelines;
import java.util.List;
import java.util.Objects;

/**
 * The time of an entity that does not simply share its parent's: it has been given a scale or a pause, or has come from
 * under another timeline. As an appointment, it is the end of its first timed scale.
 */
public final class TimeScale extends Appointment {
    final int timeline;
    double scale = 1;
    boolean paused;

    /** The timed scales, whose ends are times of the parent's timeline. */
    List<Timed> timed = List.of();

    private final Runnable expiry;

    TimeScale(int timeline, Runnable expiry) {
        this.timeline = timeline;
        this.expiry = expiry;
    }

    double rate() {
        double rate = scale;
        for (Timed one : timed) {
            rate *= one.scale;
        }
        return rate;
    }

    double firstEnd() {
        return timed.stream().mapToDouble(Timed::end).min().orElse(Double.POSITIVE_INFINITY);
    }

    @Override
    protected Rank rank() {
        return Rank.TIME_SCALE;
    }

    @Override
    protected void meet() {
        expiry.run();
    }

    /** A scale that holds until a time. */
    public record Timed(double end, double scale) {
        public Timed {
            Require.notNegative("the end of a time scale", end);
            Require.notNegative("timeScale", scale);
        }
    }

    /** All of it as plain data, but for its scale, which is a property. */
    public record Snapshot(Timelines.State time, boolean paused, List<Timed> timed) {
        public Snapshot {
            Objects.requireNonNull(time, "a time scale has no time");
            timed = timed == null ? List.of() : List.copyOf(timed);
        }
    }
}
