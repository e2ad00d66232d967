package dev.kineo.time.internal;

/** Something that will happen at one microsecond. It may be scheduled again and again, so nothing is allocated. */
public abstract class Appointment {
    static final int UNSCHEDULED = -1;

    /** Its place among the agenda's objects. */
    int slot = UNSCHEDULED;

    long order;

    /** An appointment that runs the given work. */
    public static Appointment of(Rank rank, Runnable work) {
        return new Appointment() {
            @Override
            protected Rank rank() {
                return rank;
            }

            @Override
            protected void meet() {
                work.run();
            }
        };
    }

    public final boolean isScheduled() {
        return slot != UNSCHEDULED;
    }

    protected abstract Rank rank();

    /** Called with the clock at this appointment's time. */
    protected abstract void meet();
}
