package dev.kineo.time.internal;

import dev.kineo.internal.util.Require;
import java.util.Arrays;

/**
 * Times that run evenly, each by the time of its parent: {@code local + (parent - anchor) * rate}. The root is the clock.
 * A scene has one, which stands still while it is left; so has an entity with a time scale, and a run that has been
 * paused or given a speed. Everything else shares the timeline above it.
 *
 * <p>Times are microseconds with fractions, and are rounded only on their way into the agenda, so rounding never adds
 * up. Whoever changes a timeline schedules what depends on it anew.
 */
public final class Timelines extends Rows {
    public static final int CLOCK = 0;

    private static final int PARENT = 0;
    private static final int STOPPED = 1;
    /** Its time as a step began, and which step; noted before it first changes in that step. */
    private static final int MARK = 2;

    private static final int MARKED_STEP = 4;

    private final Agenda agenda;
    private final Step step;
    // These are read whenever a leaf starts, so they are plain doubles beside the rows.
    private double[] anchors = {};
    private double[] locals = {};
    private double[] rates = {};

    /** The rate, or 0 while it is stopped. */
    private double[] paces = {};

    private int exactTimeline = NONE;
    private double exactTime;

    Timelines(Agenda agenda, Step step) {

        this.step = step;
        this.agenda = agenda;
        set(addRow(), PARENT, CLOCK);
    }

    /** A timeline that reads what its parent does, until it is changed. */
    public int add(int parent) {
        int row = add(parent, new State(0, 0, 1));
        if (parent != CLOCK) {
            setDouble(row, MARK, getDouble(parent, MARK));
            setLong(row, MARKED_STEP, getLong(parent, MARKED_STEP));
        }
        return row;
    }

    public int add(int parent, State state) {
        int row = addRow();
        set(row, PARENT, parent);
        set(row, STOPPED, 0);
        restore(row, state);
        return row;
    }

    public void remove(int timeline) {
        removeRow(timeline);
    }

    public int parent(int timeline) {
        return get(timeline, PARENT);
    }

    /** Its rate while it is not stopped. */
    public double rate(int timeline) {
        return rates[timeline];
    }

    public double now(int timeline) {
        return timeline == CLOCK ? (double) agenda.now() : fromParent(timeline, now(parent(timeline)));
    }

    /** When what starts now on a timeline starts: now, unless {@link #exactly} says better. */
    public double startTime(int timeline) {
        return timeline == exactTimeline ? exactTime : now(timeline);
    }

    /** Does some work that was due at a time of a timeline, of which the clock's reading is only the nearest microsecond. */
    public void exactly(int timeline, double time, Runnable work) {
        exactTimeline = timeline;
        exactTime = time;
        try {
            work.run();
        } finally {
            exactTimeline = NONE;
        }
    }

    /** How many of its microseconds pass in one of the clock's. */
    public double speed(int timeline) {
        return timeline == CLOCK ? 1 : paces[timeline] * speed(parent(timeline));
    }

    /** The clock's reading when it reaches a time; infinite if it stands still. */
    public double onClock(int timeline, double time) {
        if (timeline == CLOCK) {
            return time;
        }
        double pace = paces[timeline];
        return pace > 0
                ? onClock(parent(timeline), anchors[timeline] + (time - locals[timeline]) / pace)
                : Double.POSITIVE_INFINITY;
    }

    /** Changes its rate from now on, and whether it stands still. */
    public void change(int timeline, double rate, boolean stopped) {
        changeAt(timeline, now(parent(timeline)), rate, stopped);
    }

    /** The same from a time of its parent, which the clock has just reached but for rounding. */
    public void changeAt(int timeline, double parentTime, double rate, boolean stopped) {
        locals[timeline] = fromParent(timeline, parentTime);
        anchors[timeline] = parentTime;
        rates[timeline] = rate;
        setStopped(timeline, stopped);
    }

    /** Stops it or lets it go on, and changes no number. It must have been stopped at this very time, or for good. */
    public void setStopped(int timeline, boolean stopped) {
        set(timeline, STOPPED, stopped ? 1 : 0);
        paces[timeline] = stopped ? 0 : rates[timeline];
    }

    /** Makes it read a time now. */
    public void jump(int timeline, double time) {
        anchors[timeline] = now(parent(timeline));
        locals[timeline] = time;
    }

    /** Gives it another parent. It goes on from the time that it reads. */
    public void reparent(int timeline, int parent) {
        double time = now(timeline);
        boolean sameTime = now(parent) == now(parent(timeline));
        set(timeline, PARENT, parent);
        if (!sameTime) {
            jump(timeline, time);
        }
    }

    /** Call it before a timeline or one above it changes, so that {@link #lived} stays right. */
    public void mark(int timeline) {
        if (timeline != CLOCK && getLong(timeline, MARKED_STEP) != step.number()) {
            setDouble(timeline, MARK, atStepStart(timeline));
            setLong(timeline, MARKED_STEP, step.number());
        }
    }

    /** How many of its microseconds the present or last step takes. */
    public double lived(int timeline) {
        if (step.length() == 0 || getLong(timeline, MARKED_STEP) != step.number()) {
            return (double) step.length() * speed(timeline);
        }
        return at(timeline, step.end()) - getDouble(timeline, MARK);
    }

    public State state(int timeline) {
        return new State(anchors[timeline], locals[timeline], rate(timeline));
    }

    public void restore(int timeline, State state) {
        anchors[timeline] = state.anchor();
        locals[timeline] = state.local();
        rates[timeline] = state.rate();
        setStopped(timeline, get(timeline, STOPPED) != 0);
        setLong(timeline, MARKED_STEP, -1);
    }

    @Override
    protected void grow(int rows) {
        anchors = Arrays.copyOf(anchors, rows);
        locals = Arrays.copyOf(locals, rows);
        rates = Arrays.copyOf(rates, rows);
        paces = Arrays.copyOf(paces, rows);
    }

    private double atStepStart(int timeline) {
        if (timeline == CLOCK) {
            return (double) (step.end() - step.length());
        }
        return getLong(timeline, MARKED_STEP) == step.number()
                ? getDouble(timeline, MARK)
                : fromParent(timeline, atStepStart(parent(timeline)));
    }

    private double at(int timeline, long clock) {
        return timeline == CLOCK ? (double) clock : fromParent(timeline, at(parent(timeline), clock));
    }

    private double fromParent(int timeline, double parentTime) {
        return locals[timeline] + (parentTime - anchors[timeline]) * paces[timeline];
    }

    /** A timeline's numbers: it reads {@code local} when its parent reads {@code anchor}. */
    public record State(double anchor, double local, double rate) {
        public State {
            Require.time("a timeline's anchor", anchor);
            Require.time("a timeline's time", local);
            Require.notNegative("a timeline's rate", rate);
        }
    }
}
