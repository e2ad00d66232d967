package dev.kineo.machine.internal;

import dev.kineo.internal.util.Require;
import dev.kineo.time.internal.Agenda;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A machine half way. A save holds its components under their names.
 *
 * @param state the present state's name, or an empty string
 * @param since when that was entered, in microseconds of the entity's time
 * @param entered the states whose {@code once} inits have run
 * @param timers the state's timers, in order
 * @param retexted whether the object's own text has been set since the state's draw lent one, and so shows
 * @param restyled the same for its style
 * @param lettering the size and the width to wrap at that the draw read on entry, or nothing
 * @param other the name of the other object of its last event, if one brought such an object
 * @param suspended the states that it will go back to, the last first to return
 */
public record MachineSnapshot(
        String state,
        double since,
        List<String> entered,
        List<Timer> timers,
        boolean retexted,
        boolean restyled,
        List<Double> lettering,
        @Nullable String other,
        List<Suspended> suspended) {
    public MachineSnapshot {
        state = Objects.requireNonNullElse(state, "");
        Require.time("the entry to a state", since);
        entered = entered == null ? List.of() : List.copyOf(entered);
        suspended = suspended == null ? List.of() : List.copyOf(suspended);
        timers = timers == null ? List.of() : List.copyOf(timers);
        lettering = lettering == null ? List.of() : List.copyOf(lettering);
        if (!lettering.isEmpty() && lettering.size() != 2) {
            throw new IllegalArgumentException("a lettering has the wrong numbers");
        }
    }

    /** The same in a state whose timers are others. */
    public MachineSnapshot with(List<Timer> others) {
        return new MachineSnapshot(state, since, entered, others, retexted, restyled, lettering, other, suspended);
    }

    /**
     * A state that has been left for a visit to another.
     *
     * @param elapsed the microseconds that had been spent in it
     * @param timers as they were then; none if they had not started
     */
    public record Suspended(String state, double elapsed, List<Timer> timers) {
        public Suspended {
            state = Objects.requireNonNullElse(state, "");
            Require.time("the time in a state", elapsed);
            timers = timers == null ? List.of() : List.copyOf(timers);
        }
    }

    /**
     * One timer.
     *
     * @param length its time as read on entry, in microseconds, or -1 if it has none
     * @param started whether its motions have started
     * @param arrived how many of them have arrived
     * @param due whether it is due
     * @param fired whether it has fired
     */
    public record Timer(long length, boolean started, int arrived, boolean due, boolean fired) {
        /** One that has done nothing yet. */
        public static final Timer NEW = new Timer(-1, false, 0, false, false);

        public Timer {
            if (length < -1 || length > Agenda.HORIZON) {
                throw new IllegalArgumentException("a timer's length is out of range");
            }
        }
    }
}
