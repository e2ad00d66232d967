package dev.kineo.time.internal;

import org.jspecify.annotations.Nullable;

/** Keeps what callbacks throw during a turn of the {@link Agenda}: the first failure, with a few later ones suppressed. */
final class Failures {
    private static final int MOST_SUPPRESSED = 8;

    private transient @Nullable Throwable first;

    @SuppressWarnings("ReferenceEquality") // A throwable cannot suppress itself.
    void add(Throwable thrown) {
        if (first == null) {
            first = thrown;
        } else if (first != thrown && first.getSuppressed().length < MOST_SUPPRESSED) {
            first.addSuppressed(thrown);
        }
    }

    /** Throws what has been kept, if anything, and forgets it. */
    void rethrow() {
        Throwable thrown = first;
        first = null;
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
    }
}
