package dev.kineo.time.internal;

/** Something that will happen at one microsecond. It may be scheduled again and again, so nothing is allocated. */
public abstract class Appointment {
    static final int UNSCHEDULED = -1;

    long at;
    int index = UNSCHEDULED;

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
        return index != UNSCHEDULED;
    }

    /** The clock time for which it was last scheduled. */
    public final long at() {
        return at;
    }

    /** Reads what {@link #meet} will need, and returns any number made from it. It changes nothing. */
    protected int touch() {
        return 0;
    }

    protected abstract Rank rank();

    /** Called with the clock at this appointment's time. */
    protected abstract void meet();
}
