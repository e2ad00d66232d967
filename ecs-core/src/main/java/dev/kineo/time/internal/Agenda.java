package dev.kineo.time.internal;

import com.artemis.BaseSystem;
import com.artemis.utils.Bag;
import com.artemis.utils.IntBag;
import dev.kineo.internal.util.Micros;
import dev.kineo.internal.util.Require;
import dev.kineo.time.InPhase;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Everything that will happen, in order of time, then {@link Rank}, then scheduling. An entry is an {@link Appointment},
 * or the row of a running leaf, of which there are too many to be objects.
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

    public static final long HORIZON = Micros.HORIZON;

    private static final int RANK_SHIFT = DueQueue.TIME_SHIFT - 3;
    private static final long ACTION_KEY = keyOf(Rank.ACTION);

    /** Kept here since every world has an agenda. */
    final transient Parts parts = new Parts();

    private final Wheel wheel = new Wheel(new Entries());
    private final Clock clock = new Clock();
    private final Step step = new Step(clock);
    private final Timelines timelines = new Timelines(this, step);
    private final CycleGuard cycles = new CycleGuard(this);
    private final Bag<Appointment> appointments = new Bag<>();
    private final IntBag freeSlots = new IntBag();
    private final List<Appointment> atStepEnd = new ArrayList<>();
    private @Nullable Leaves leaves;
    private @Nullable Appointment alarm;
    private transient Thread owner = Thread.currentThread();
    private long now;

    /** The last microsecond at which the rank of ticks has been passed, whether or not a tick was due. */
    private long ticked;
    /** It starts at 1, so that in a snapshot 0 can stand for a part that has no order. */
    private long orders = 1;

    private boolean stepping;
    private boolean advancing;

    private int depth;
    private long turns;
    private long steps;
    private final Failures failures = new Failures();

    public Clock clock() {
        return clock;
    }

    public Timelines timelines() {
        return timelines;
    }

    public CycleGuard cycles() {
        return cycles;
    }

    /** The clock's reading in microseconds. */
    public long now() {
        return now;
    }

    /** Sets the clock, inside a turn and outside a step, to a time no earlier than that at which the turn began. */
    public void jumpTo(long time) {
        now = time;
        ticked = time;
        step.jumpTo(time);
    }

    /** Where the clock stands once the present step is over. */
    public long stepEnd() {
        return step.end();
    }

    /** The microseconds that the present or last step takes. A fixed step that a pause breaks off counts when it ends. */
    public long stepLength() {
        return step.length();
    }

    /** Lets the coming steps of this frame go no further than a time. */
    public void stopAt(long time) {
        step.stopAt(time);
    }

    /** Ends the present step at this microsecond, once all that is due has happened. */
    public void stopNow() {
        step.stopAt(now);
        timeScale(clock.scale());
    }

    /** Changes the time scale from this microsecond on: the rest of the step runs under it. */
    public void timeScale(double scale) {
        Require.notNegative("timeScale", scale);
        step.countTo(now);
        clock.scale(scale);
        if (advancing) {
            step.plan(world, now);
        }
    }

    public int size() {
        return wheel.size();
    }

    /** Whether a step, a callback or any other turn is under way. */
    public boolean isBusy() {
        return stepping || depth > 0;
    }

    public boolean isStepping() {
        return stepping;
    }

    /** Whether the caller is a callback, as opposed to a system or code outside the step. */
    public boolean isInCallback() {
        return depth > 0;
    }

    /** Rises three times with each step: as it opens, as the clock reaches its end, and as it closes. */
    public long stage() {
        return 3 * step.number() + (advancing ? 0 : stepping ? 1 : 2);
    }

    /** Differs from one outermost turn to the next. */
    public long turn() {
        return turns;
    }

    /** How many steps have ended. */
    public long steps() {
        return steps;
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

    /** Sets who owns the rows that are scheduled. */
    public void serve(Leaves owners) {
        leaves = owners;
    }

    /** A number higher than all before it, which orders what is due at one microsecond. */
    public long nextOrder() {
        return orders++;
    }

    /** Schedules an appointment, or moves it. A time in the past counts as now. */
    public void schedule(Appointment appointment, long at) {
        cancel(appointment);
        appointment.slot = freeSlots.isEmpty() ? appointments.size() : freeSlots.removeIndex(freeSlots.size() - 1);
        appointment.order = nextOrder();
        appointments.set(appointment.slot, appointment);
        add(~appointment.slot, at);
    }

    /** The same for a time of a timeline. While that stands still, the appointment is not scheduled. */
    public void schedule(Appointment appointment, int timeline, double time) {
        double at = timelines.onClock(timeline, time);
        if (at < HORIZON) {
            schedule(appointment, rounded(at));
        } else {
            cancel(appointment);
        }
    }

    /** Schedules an appointment for now, unless it is already waiting. */
    public void request(Appointment appointment) {
        if (!appointment.isScheduled()) {
            schedule(appointment, now);
        }
    }

    /** Has an appointment met as the clock reaches the end of this step, wherever that comes to be; with none, now. */
    public void requestAtStepEnd(Appointment appointment) {
        if (!advancing) {
            request(appointment);
        } else if (!atStepEnd.contains(appointment)) {
            atStepEnd.add(appointment);
        }
    }

    public void cancel(Appointment appointment) {
        if (appointment.isScheduled()) {
            wheel.remove(~appointment.slot);
            release(appointment);
        }
    }

    /** Schedules a leaf that is not scheduled, for a reading of the clock. An infinite one never comes. */
    public void scheduleLeaf(int row, double at) {
        if (at < HORIZON) {
            add(row, rounded(at));
        }
    }

    public void cancelLeaf(int row) {
        wheel.remove(row);
    }

    /** When a leaf is scheduled for, or -1. */
    public long leafTime(int row) {
        return wheel.timeOf(row);
    }

    /** Whether a leaf is scheduled for now. */
    public boolean isLeafDue(int row) {
        return wheel.timeOf(row) == now;
    }

    /** Whether a tick at this very microsecond would come too late to keep its {@link Rank}. */
    public boolean isPastTicks() {
        return ticked == now;
    }

    /** Has an appointment met once, just before the next thing happens. It may only schedule. */
    public void setAlarm(Appointment appointment) {
        alarm = appointment;
    }

    public boolean hasAlarm() {
        return alarm != null;
    }

    /** Sets off the alarm, since something may be about to change. Every appointment and turn does this by itself. */
    public void disturb() {
        Appointment set = alarm;
        if (set != null) {
            alarm = null;
            set.meet();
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
            disturb();
            turns++;
            cycles.reset();
        }
        depth++;
    }

    public void leave() {
        if (--depth == 0 && !stepping) {
            settle();
            throwFailure();
        }
    }

    /** Runs a game's code; what it throws is kept until the turn ends. In an endless cycle it is left out. */
    public void guard(Runnable callback) {
        try {
            if (cycles.allows()) {
                callback.run();
            }
        } catch (RuntimeException | Error thrown) {
            fail(thrown);
        }
    }

    /** Keeps an unchecked failure, to be thrown when the turn ends. */
    public void fail(Throwable thrown) {
        failures.add(thrown);
    }

    /** Meets all that is due by now. */
    public void settle() {
        depth++;
        while (meetNext(now)) {}
        ticked = now;
        depth--;
    }

    /** Meets all that is due in this step, and leaves the clock at its end. */
    public void advance() {
        depth++;
        while (advancing) {
            if (!meetNext(step.end())) {
                moveTo(step.end());
                ticked = now;
                advancing = !atStepEnd.isEmpty();
                for (int i = 0; i < atStepEnd.size(); i++) {
                    request(atStepEnd.get(i));
                }
                atStepEnd.clear();
            }
        }
        depth--;
        step.arrive(world, now);
    }

    /** Ends the step, also one that a system broke off by throwing. */
    public void closeStep() {
        if (stepping) {
            stepping = false;
            advancing = false;
            steps++;
            step.close(world);
        }
    }

    @Override
    protected void processSystem() {
        checkThread();
        if (depth > 0) {
            throw new IllegalStateException("a step cannot start inside a callback; step from the game's loop only");
        }
        closeStep();
        step.open(world, now);
        stepping = true;
        advancing = true;
        turns++;
        cycles.reset();
        step.plan(world, now);
    }

    int depth() {
        return depth;
    }

    void throwFailure() {
        failures.rethrow();
    }

    private void add(int id, long at) {
        if (at <= now) {
            cycles.count();
        }
        wheel.add(id, Math.max(at, now));
    }

    private boolean meetNext(long limit) {
        int id = wheel.take(limit);
        if (id == Wheel.NOTHING) {
            return false;
        }
        moveTo(wheel.takenAt());
        try {
            if (id >= 0) {
                disturb();
                Objects.requireNonNull(leaves).meet(id);
            } else {
                Appointment appointment = appointments.get(~id);
                ticked = appointment.rank().compareTo(Rank.TICK) >= 0 ? now : ticked;
                disturb();
                release(appointment);
                appointment.meet();
            }
        } catch (RuntimeException | Error thrown) {
            fail(thrown);
        }
        return true;
    }

    private void moveTo(long time) {
        if (time != now) {
            now = time;
            cycles.reset();
        }
    }

    private void release(Appointment appointment) {
        appointments.set(appointment.slot, null);
        freeSlots.add(appointment.slot);
        appointment.slot = Appointment.UNSCHEDULED;
    }

    @SuppressWarnings("EnumOrdinal") // Ranks are declared in their order.
    private static long keyOf(Rank rank) {
        return (long) rank.ordinal() << RANK_SHIFT;
    }

    private static long rounded(double micros) {
        return (long) (micros + 0.5);
    }

    /** The owner of the rows in the agenda, which all have the rank of actions. */
    public interface Leaves {
        /** The number that a row took from {@link #nextOrder} as it started. */
        long order(int row);

        /** Reads what these rows will soon need, so that it is in the cache. It changes nothing. */
        void prefetch(int[] rows, int count);

        /** Called with the clock at the row's time. */
        void meet(int row);
    }

    private final class Entries implements Wheel.Owner {
        @Override
        public long keyOf(int id) {
            if (id >= 0) {
                return ACTION_KEY | Objects.requireNonNull(leaves).order(id);
            }
            Appointment appointment = appointments.get(~id);
            return Agenda.keyOf(appointment.rank()) | appointment.order;
        }

        @Override
        public void prefetch(int[] ids, int count) {
            Objects.requireNonNull(leaves).prefetch(ids, count);
        }
    }
}
