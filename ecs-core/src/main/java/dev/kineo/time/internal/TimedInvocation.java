package dev.kineo.time.internal;

import com.artemis.BaseSystem;
import com.artemis.SystemInvocationStrategy;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/** Runs the systems as Artemis does, and times each while someone asks for that. */
public final class TimedInvocation extends SystemInvocationStrategy {
    private @Nullable ObjLongConsumer<BaseSystem> stopwatch;

    /** Tells of each system's turn, with the nanoseconds that it took; null ends that. */
    public void report(@Nullable ObjLongConsumer<BaseSystem> stopwatch) {
        this.stopwatch = stopwatch;
    }

    @Override
    protected void process() {
        ObjLongConsumer<BaseSystem> timing = stopwatch;
        for (int i = 0; i < systems.size(); i++) {
            if (!disabled.get(i)) {
                updateEntityStates();
                long start = timing == null ? 0 : System.nanoTime();
                systems.get(i).process();
                if (timing != null) {
                    timing.accept(systems.get(i), System.nanoTime() - start);
                }
            }
        }
        updateEntityStates();
    }
}
