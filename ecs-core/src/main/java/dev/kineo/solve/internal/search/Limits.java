package dev.kineo.solve.internal.search;

import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;

/**
 * How far a search may go.
 *
 * @param deadline the reading of {@link System#nanoTime} at which it ends
 * @param first whether it ends at the first solution
 * @param threads how many play at once
 * @param stopped whether someone has asked it to end
 * @param progress is told how many positions have been found
 */
public record Limits(long deadline, boolean first, int threads, BooleanSupplier stopped, LongConsumer progress) {
    /** Why it must end now; empty if it need not. */
    String reasonToEnd() {
        return stopped.getAsBoolean()
                ? "it was interrupted"
                : System.nanoTime() - deadline > 0 ? "its time was up" : "";
    }
}
