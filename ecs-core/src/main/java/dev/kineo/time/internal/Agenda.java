package dev.kineo.time.internal;

import com.artemis.BaseSystem;
import dev.kineo.time.InPhase;
import org.jspecify.annotations.Nullable;

/**
 * Everything that will happen, in order of time, then {@link Rank}, then scheduling.
 *
 * <p>Work is done in <em>turns</em>. A step is a turn, and so is a call from outside that can set things off, such as a
 * click. Turns nest; when the outermost ends, all that is due has happened. A callback that throws does not break the
 * turn off: the failure is kept, the turn is completed, and then it is thrown, so nothing is lost or repeated.
 *
 * <p>As a system it runs first, and opens the step that {@link StepEnd} closes.
 */
@InPhase(Agenda.PRIORITY)
public final class Agenda extends BaseSystem {
    public static final int PRIORITY = 1_000_000;

    /** The clock's last microsecond, 285 years on: up to here a double holds every whole number. */
    public static final long HORIZON = 1L << 53;

    private static final int MOST_SUPPRESSED = 8;

    private final Wheel wheel = new Wheel();
    private final Clock clock = new Clock();
    private Thread owner = Thread.currentThread();
    private long now;
    private long stepStart;
    private long stepEnd;
    private float hostDelta;
    private boolean stepping;
    private int depth;
    private long turns;
    private @Nullable Throwable failure;

    public Clock clock() {
        return clock;
    }

    /** The clock's reading in microseconds. */
    public long now() {
        return now;
    }

    /** Sets the clock, inside a turn and outside a step, to a time no earlier than that at which the turn began. */
    public void jumpTo(long time) {
        now = time;
    }

    /** Where the clock stands once the present step is over. */
    public long stepEnd() {
        return stepEnd;
    }

    /** The microseconds that the present or last step takes. */
    public long stepLength() {
        return stepEnd - stepStart;
    }

    public int size() {
        return wheel.size();
    }

    /** Whether a step, a callback or any other turn is under way. */
    public boolean isBusy() {
        return stepping || depth > 0;
    }

    /** Whether the caller is a callback, as opposed to a system or code outside the step. */
    public boolean isInCallback() {
        return depth > 0;
    }

    /** Differs from one outermost turn to the next. */
    public long turn() {
        return turns;
    }

    public void checkThread() {
        if (!Thread.currentThread().equals(owner)) {
            throw new IllegalStateException(
                    "this game belongs to the thread \"%s\", but was called from \"%s\"; hand the work over with Kineo.execute"
                            .formatted(owner.getName(), Thread.currentThread().getName()));
        }
    }

    /** Makes the calling thread the owner. */
    public void adoptThread() {
        owner = Thread.currentThread();
    }

    /** Schedules an appointment, or moves it. A time in the past counts as now. */
    public void schedule(Appointment appointment, long at) {
        cancel(appointment);
        appointment.at = Math.max(at, now);
        wheel.add(appointment);
    }

    /** Schedules an appointment for now, unless it is already waiting. */
    public void request(Appointment appointment) {
        if (!appointment.isScheduled()) {
            schedule(appointment, now);
        }
    }

    public void cancel(Appointment appointment) {
        if (appointment.isScheduled()) {
            wheel.remove(appointment);
        }
    }

    /** Does some work as a turn. */
    public void asTurn(Runnable work) {
        enter();
        try {
            work.run();
        } finally {
            leave();
        }
    }

    /** Begins a turn, which {@link #leave} must end, in a {@code finally}. */
    public void enter() {
        checkThread();
        if (!isBusy()) {
            turns++;
        }
        depth++;
    }

    public void leave() {
        if (--depth == 0 && !stepping) {
            settle();
            throwFailure();
        }
    }

    /** Runs a game's code; what it throws is kept until the turn ends. */
    public void guard(Runnable callback) {
        try {
            callback.run();
        } catch (RuntimeException | Error thrown) {
            fail(thrown);
        }
    }

    /** Keeps an unchecked failure, to be thrown when the turn ends. */
    @SuppressWarnings("ReferenceEquality") // A throwable cannot suppress itself.
    public void fail(Throwable thrown) {
        if (failure == null) {
            failure = thrown;
        } else if (failure != thrown && failure.getSuppressed().length < MOST_SUPPRESSED) {
            failure.addSuppressed(thrown);
        }
    }

    /** Meets all that is due by now. */
    public void settle() {
        meetUntil(now);
    }

    /** Meets all that is due in this step, and leaves the clock at its end. */
    public void advance() {
        meetUntil(stepEnd);
        now = stepEnd;
    }

    /** Ends the step, also one that a system broke off by throwing. */
    public void closeStep() {
        world.setDelta(hostDelta);
        stepping = false;
    }

    @Override
    protected void processSystem() {
        checkThread();
        if (depth > 0) {
            throw new IllegalStateException("a step cannot start inside a callback; step from the game's loop only");
        }
        long length = clock.take(world.delta);
        // Systems see scene time; a host that sets its delta only once gets it back when the step closes.
        hostDelta = world.delta;
        if (clock.scale() != 1) {
            world.setDelta((float) Micros.toSeconds(length));
        }
        stepStart = now;
        stepEnd = Math.min(now + length, HORIZON);
        stepping = true;
        turns++;
    }

    void throwFailure() {
        Throwable thrown = failure;
        failure = null;
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
    }

    private void meetUntil(long limit) {
        depth++;
        for (Appointment next = wheel.take(limit); next != null; next = wheel.take(limit)) {
            now = next.at;
            try {
                next.meet();
            } catch (RuntimeException | Error thrown) {
                fail(thrown);
            }
        }
        depth--;
    }
}
