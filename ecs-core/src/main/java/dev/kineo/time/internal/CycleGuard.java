package dev.kineo.time.internal;

import java.math.BigDecimal;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.IntSupplier;

/**
 * Ends what would go round for ever with no time passing, and names it. It counts the work that one microsecond sets
 * off at that same microsecond, and how deeply callbacks are nested. Past either limit no game code runs, so the cycle
 * dies out, until the clock moves on or the callbacks have returned.
 */
public final class CycleGuard {
    private static final int MOST_DEPTH = 300;
    private static final int MOST_WORK = 1_000_000;
    private static final int WORK_PER_ENTITY = 16;

    /** What is still at work this near to a limit is taken to be in the cycle. */
    private static final int SUSPECT = 32;

    private static final int MOST_NAMED = 4;

    private final Set<String> suspects = new LinkedHashSet<>();
    private final Agenda agenda;
    private IntSupplier population = () -> 0;
    private long work;
    private long limit = MOST_WORK;
    private boolean tooDeep;
    private boolean tooLong;

    CycleGuard(Agenda agenda) {
        this.agenda = agenda;
    }

    /** Sets what counts the entities, since a large game has more to do at one microsecond. */
    public void scaleWith(IntSupplier entities) {
        population = entities;
    }

    /** Counts a piece of work that takes no time. */
    public void count() {
        if (++work > limit - SUSPECT) {
            limit = Math.max(limit, MOST_WORK + (long) WORK_PER_ENTITY * population.getAsInt());
            if (work > limit && !tooLong) {
                tooLong = true;
                report();
            }
        }
    }

    /** Whether game code may run. */
    public boolean allows() {
        if (agenda.depth() > MOST_DEPTH && !tooDeep) {
            tooDeep = true;
            report();
        }
        tooDeep &= agenda.depth() > 2;
        return !tooDeep && !tooLong;
    }

    /** Whether a limit is near, so that whoever is at work should give its name to {@link #suspect}. */
    public boolean isWary() {
        return work > limit - SUSPECT || agenda.depth() > MOST_DEPTH - SUSPECT;
    }

    public void suspect(String name) {
        if (suspects.size() < MOST_NAMED) {
            suspects.add(name);
        }
    }

    /** The error for a cycle of a given name. */
    public IllegalStateException error(String cycle) {
        return new IllegalStateException(
                "endless cycle at %s ms: %s came round again and again with no time passing; let each round take a microsecond or more, or add a condition that ends it"
                        .formatted(
                                BigDecimal.valueOf(agenda.now(), 3)
                                        .stripTrailingZeros()
                                        .toPlainString(),
                                cycle));
    }

    /** The clock has moved, or a new call has come from outside. */
    void reset() {
        if (work != 0) {
            work = 0;
            limit = MOST_WORK;
            tooLong = false;
            suspects.clear();
        }
    }

    private void report() {
        agenda.fail(error(suspects.isEmpty() ? "a callback" : String.join(" and ", suspects)));
        suspects.clear();
    }
}
