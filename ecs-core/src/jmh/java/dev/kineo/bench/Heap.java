package dev.kineo.bench;

import dev.kineo.Kineo;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.function.Supplier;

/** Measures what stays on the heap. */
public final class Heap {
    private Heap() {}

    /** The bytes by which the live heap grows while some work is done, whose result is kept. */
    public static long keptBy(Supplier<?> work) {
        long before = live();
        Object kept = work.get();
        try {
            return live() - before;
        } finally {
            Reference.reachabilityFence(kept);
        }
    }

    /** The bytes that are in use after a collection. */
    static long live() {
        // Artemis's static sorter holds on to the systems of the world that was built last.
        Kineo.builder().build();
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
