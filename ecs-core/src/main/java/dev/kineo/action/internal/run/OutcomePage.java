package dev.kineo.action.internal.run;

import dev.kineo.action.Outcome;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How 64 runs in a row ended. A handle must tell that long after its row has been reused, but the table must not keep
 * a handle that the game has dropped. So both point to a page, which is garbage once its runs have ended and their
 * handles are gone. A run that simply finishes writes nothing here.
 *
 * <p>Once a game has taken a checkpoint, one run may end in several ways, one for each time that it is played. From then
 * on endings go into a list instead of the arrays, and the {@link RunHistory} says which of them has happened.
 */
public final class OutcomePage {
    public static final int SIZE = 64;

    /** The serial number of its first run. */
    final long first;

    /** Null for a run that was over before it began. */
    private final @Nullable RunHistory history;

    private @Nullable Outcome @Nullable [] outcomes;
    private double @Nullable [] elapsed;
    private double @Nullable [] speeds;
    private double @Nullable [] lengths;
    private @Nullable String @Nullable [] tags;
    private @Nullable Ending latest;
    private boolean tagged;

    OutcomePage(@Nullable RunHistory history, long first) {
        this.history = history;
        this.first = first;
    }

    public long serial(int slot) {
        return first + slot;
    }

    public Outcome outcome(int slot) {
        if (!hasBegun(slot)) {
            return Outcome.STOPPED;
        }
        Ending ending = endingOf(slot);
        Outcome written = ending != null ? ending.outcome : outcomes == null ? null : outcomes[slot];
        return written == null ? Outcome.FINISHED : written;
    }

    /** In microseconds; NaN if it ran for as long as its action takes. */
    public double elapsed(int slot) {
        if (!hasBegun(slot)) {
            return 0;
        }
        Ending ending = endingOf(slot);
        if (ending != null) {
            return ending.micros;
        }
        return outcomes == null || elapsed == null || outcomes[slot] == null ? Double.NaN : elapsed[slot];
    }

    public double speed(int slot) {
        Ending ending = endingOf(slot);
        return ending != null ? ending.speed : speeds == null ? 1 : speeds[slot];
    }

    /** The microseconds that a run would have taken, if it was cut short and its action does not say; else 0. */
    public double length(int slot) {
        Ending ending = endingOf(slot);
        return ending != null ? ending.length : lengths == null ? 0 : lengths[slot];
    }

    public String tag(int slot) {
        Ending ending = endingOf(slot);
        String written = ending != null ? ending.tag : tags == null ? null : tags[slot];
        return written == null ? "" : written;
    }

    public void setTag(int slot, String tag) {
        tagged |= !tag.isEmpty();
        if (!tagged) {
            return;
        }
        if (history == null || !history.hasMarks()) {
            tags = tags == null ? new String[SIZE] : tags;
            tags[slot] = tag;
        } else if (!tag.equals(tag(slot))) {
            list(history, slot, outcome(slot), elapsed(slot), length(slot), speed(slot), tag);
        }
    }

    /** The microseconds are NaN for a run that finished in the time that its action takes. */
    public void record(int slot, Outcome outcome, double micros, double length, double speed) {
        if (history != null && history.hasMarks()) {
            if (!Double.isNaN(micros) || speed != 1) {
                list(history, slot, outcome, micros, length, speed, "");
            }
            return;
        }
        if (outcomes != null || !Double.isNaN(micros)) {
            outcomes = outcomes == null ? new Outcome[SIZE] : outcomes;
            elapsed = elapsed == null ? new double[SIZE] : elapsed;
            outcomes[slot] = outcome;
            elapsed[slot] = micros;
        }
        if (length > 0) {
            lengths = lengths == null ? new double[SIZE] : lengths;
            lengths[slot] = length;
        }
        if (speeds == null && speed != 1) {
            speeds = new double[SIZE];
            Arrays.fill(speeds, 1);
        }
        if (speeds != null) {
            speeds[slot] = speed;
        }
    }

    private boolean hasBegun(int slot) {
        return history == null || history.happened(serial(slot));
    }

    private @Nullable Ending endingOf(int slot) {
        for (Ending ending = latest; ending != null && history != null; ending = ending.earlier) {
            if (ending.slot == slot && history.happened(ending.reading)) {
                return ending;
            }
        }
        return null;
    }

    private void list(
            RunHistory runs, int slot, Outcome outcome, double micros, double length, double speed, String tag) {
        Ending earlier = latest;
        while (earlier != null && runs.isLost(earlier.reading)) {
            earlier = earlier.earlier;
        }
        latest = new Ending(slot, runs.next(), outcome, micros, length, speed, tag, earlier);
    }

    /** How a run ended, at a reading of the history's counter. */
    private record Ending(
            int slot,
            long reading,
            Outcome outcome,
            double micros,
            double length,
            double speed,
            String tag,
            @Nullable Ending earlier) {}
}
