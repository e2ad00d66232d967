package dev.kineo.action.internal.run;

import dev.kineo.action.Outcome;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How 64 runs in a row ended. A handle must tell that long after its row has been reused, but the table must not keep
 * a handle that the game has dropped. So both point to a page, which is garbage once its runs have ended and their
 * handles are gone. A run that simply finishes writes nothing here.
 */
public final class OutcomePage {
    public static final int SIZE = 64;

    /** The serial number of its first run. */
    final long first;

    private @Nullable Outcome @Nullable [] outcomes;
    private double @Nullable [] elapsed;
    private double @Nullable [] speeds;
    private @Nullable String @Nullable [] tags;

    OutcomePage(long first) {
        this.first = first;
    }

    public long serial(int slot) {
        return first + slot;
    }

    public Outcome outcome(int slot) {
        Outcome written = outcomes == null ? null : outcomes[slot];
        return written == null ? Outcome.FINISHED : written;
    }

    /** In microseconds; NaN if it ran for as long as its action takes. */
    public double elapsed(int slot) {
        return outcomes == null || elapsed == null || outcomes[slot] == null ? Double.NaN : elapsed[slot];
    }

    public double speed(int slot) {
        return speeds == null ? 1 : speeds[slot];
    }

    public String tag(int slot) {
        String written = tags == null ? null : tags[slot];
        return written == null ? "" : written;
    }

    public void setTag(int slot, String tag) {
        if (tags != null || !tag.isEmpty()) {
            tags = tags == null ? new String[SIZE] : tags;
            tags[slot] = tag;
        }
    }

    /** The microseconds are NaN for a run that finished in the time that its action takes. */
    public void record(int slot, Outcome outcome, double micros, double speed) {
        if (outcomes != null || !Double.isNaN(micros)) {
            outcomes = outcomes == null ? new Outcome[SIZE] : outcomes;
            elapsed = elapsed == null ? new double[SIZE] : elapsed;
            outcomes[slot] = outcome;
            elapsed[slot] = micros;
        }
        if (speeds == null && speed != 1) {
            speeds = new double[SIZE];
            Arrays.fill(speeds, 1);
        }
        if (speeds != null) {
            speeds[slot] = speed;
        }
    }
}
