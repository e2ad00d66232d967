package dev.kineo.machine;

import dev.kineo.machine.internal.MachineSnapshot;
import dev.kineo.time.internal.Appointment;
import dev.kineo.time.internal.Rank;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A timer of the state that an entity is in. As an appointment, it is the moment at which its time has passed. */
final class LiveTimer extends Appointment {
    static final long NEVER = -1;

    final StateMachine machine;
    final Section section;
    final int index;

    /** Its time as read on entry, in microseconds, or {@link #NEVER}. */
    long length = NEVER;

    boolean motionsStarted;
    int motionsArrived;
    boolean due;

    /** The clock's reading when its time passed. */
    long dueAt = -1;

    /** It has fired, or its state has been left. */
    boolean over;

    /** While it waits to be looked at: its object's place in the document. */
    long @Nullable [] place;

    /** While it is blocked: the objects and variables that it waits on. */
    List<Object> watched = List.of();

    private final Timers timers;

    LiveTimer(Timers timers, StateMachine machine, Section section, int index) {
        this.timers = timers;
        this.machine = machine;
        this.section = section;
        this.index = index;
    }

    MachineSnapshot.Timer snapshot() {
        return new MachineSnapshot.Timer(length, motionsStarted, motionsArrived, due, over);
    }

    void restore(MachineSnapshot.Timer saved) {
        length = saved.length();
        motionsStarted = saved.started();
        motionsArrived = saved.arrived();
        due = saved.due();
        over = saved.fired();
    }

    @Override
    protected Rank rank() {
        return Rank.TIMER_DUE;
    }

    @Override
    protected void meet() {
        if (machine.isLive()) {
            dueAt = Objects.requireNonNull(machine.agenda).now();
            timers.makeDue(this);
        }
    }
}
