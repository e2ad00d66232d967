package dev.kineo.action;

import dev.kineo.time.internal.Appointment;
import dev.kineo.time.internal.Rank;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A piece of a run that is under way: a leaf or a group. One that ends at a time of its own is an appointment. */
@SuppressWarnings("NullAway.Init") // Parts are reused, so link() stands in for a constructor.
abstract class Part extends Appointment {
    static final Comparator<Part> OLDEST_FIRST = Comparator.comparingLong(part -> part.serial);

    /** Null for the root of a run. */
    @Nullable
    Group parent;

    Timeline timeline;
    Performer target;

    /** When it started, on its timeline. */
    double start;

    /** Rises with every part started. */
    long serial;

    /** Which child of its parent it is. */
    int place;

    /** The next newer part in the same component. */
    @Nullable
    Part next;

    /** Becomes a running child. This is done before anything starts, so that a callback can stop the whole tree. */
    final void link(@Nullable Group parent, Timeline timeline, Performer target, double at) {
        // Storing a reference is dear under a generational collector, and a reused part mostly has these already.
        if (this.timeline != timeline) {
            this.timeline = timeline;
        }
        if (this.target != target) {
            this.target = target;
        }
        if (this.parent != parent) {
            this.parent = parent;
        }
        start = at;
        serial = target.runner.nextSerial();
        target.parts++;
        place = parent == null ? 0 : parent.cursor();
        occupy(this);
    }

    /** Ends this part, and lets its parent go on from that time. */
    final void end(double at) {
        Group above = parent;
        Run run = timeline.run();
        retire();
        report(above, run, at);
    }

    /** Ends this part without telling anyone: it was stopped, or it took no time and its starter is still waiting. */
    final void retire() {
        occupy(null);
        target.runner.agenda.cancel(this);
        target.release();
        discard();
    }

    static void report(@Nullable Group parent, Run run, double at) {
        if (parent == null) {
            run.complete(at);
        } else {
            parent.childEnded(at);
        }
    }

    /** Stops this part and all below it, where they are. */
    void abort() {
        retire();
    }

    /** Adds this part and all below it. */
    void collect(List<Part> parts) {
        parts.add(this);
    }

    abstract Action action();

    /** How long after its start it must next move on, at the latest; NaN if that is not known. */
    double span() {
        return action().length;
    }

    /** Leaves its component, and may be reused. */
    void discard() {}

    /** Its time has come. */
    void arrive() {}

    /** Shows the present time, and then stays out of the agenda and of sampling. */
    void suspend() {
        target.runner.agenda.cancel(this);
    }

    /** Takes up again after {@link #suspend} or {@link #rejoin}. */
    void resume() {}

    /** What a snapshot keeps, besides the fields of this class. */
    double[] save() {
        return new double[0];
    }

    /** The reverse of {@link #save}. It touches nothing but this part, and refuses numbers that cannot be right. */
    void load(double[] numbers) {}

    /** Enters its component after {@link #load}. */
    void rejoin() {}

    @Override
    protected final Rank rank() {
        return Rank.ACTION;
    }

    @Override
    protected final void meet() {
        Run run = timeline.run();
        run.enter();
        try {
            arrive();
        } finally {
            run.leave();
        }
    }

    final void occupy(@Nullable Part occupant) {
        if (parent == null) {
            timeline.run().root = occupant;
        } else {
            parent.hold(place, occupant);
        }
    }

    static void expect(boolean holds, String what) {
        if (!holds) {
            throw new IllegalArgumentException("the snapshot does not fit its action: " + what);
        }
    }
}
