package dev.kineo.window.internal;

import com.artemis.BaseSystem;
import dev.kineo.internal.tools.Inspection;
import dev.kineo.scene.Subscription;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How long each system takes in a frame, averaged over half a second so that it can be read. */
final class Costs implements AutoCloseable {
    private static final long PERIOD_NANOS = 500_000_000;
    private static final double NANOS_PER_MILLISECOND = 1e6;

    private final Map<BaseSystem, long[]> sums = new LinkedHashMap<>();
    private final Subscription timing;
    private List<Cost> systems = List.of();
    private double frameMilliseconds;
    private long since = System.nanoTime();
    private int frames;

    /** A world with an invocation strategy of its own has no figures for its systems. */
    Costs(Inspection inspection) {
        timing = inspection.timeSystems(
                (system, nanos) -> sums.computeIfAbsent(system, unused -> new long[1])[0] += nanos);
    }

    void endFrame() {
        frames++;
        long now = System.nanoTime();
        if (now - since >= PERIOD_NANOS) {
            frameMilliseconds = (double) (now - since) / NANOS_PER_MILLISECOND / frames;
            // A paused game runs no system, and keeps its last figures.
            systems = sums.isEmpty()
                    ? systems
                    : sums.entrySet().stream()
                            .filter(sum -> !sum.getKey()
                                    .getClass()
                                    .getPackageName()
                                    .matches("com\\.artemis.*|dev\\.kineo\\..*internal"))
                            .map(sum -> new Cost(
                                    name(sum.getKey()), (double) sum.getValue()[0] / NANOS_PER_MILLISECOND / frames))
                            .toList();
            sums.clear();
            frames = 0;
            since = now;
        }
    }

    /** In the order in which they run. */
    List<Cost> systems() {
        return systems;
    }

    /** From one frame to the next; 0 until it has been measured. */
    double frameMilliseconds() {
        return frameMilliseconds;
    }

    @Override
    public void close() {
        timing.close();
    }

    private static String name(BaseSystem system) {
        String name = system.getClass().getName();
        return name.substring(name.lastIndexOf('.') + 1);
    }

    record Cost(String system, double milliseconds) {}
}
