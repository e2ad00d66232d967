package dev.kineo.demo;

import com.artemis.BaseSystem;
import com.artemis.annotations.Wire;
import dev.kineo.Kineo;
import java.util.function.LongSupplier;

/**
 * Sets the variables {@code step} and {@code frame} to mean milliseconds, twice a second. A step is the time from {@link
 * #starter} to this system; a frame is the time from one start to the next, so it includes drawing and vsync.
 */
final class Stopwatch extends BaseSystem {
    private static final long REPORT_NANOS = 500_000_000;

    private final LongSupplier nanos;
    private long started;
    private long reported;
    private long stepping;
    private int frames = -1;

    @Wire
    private Kineo kineo;

    Stopwatch(LongSupplier nanos) {
        this.nanos = nanos;
    }

    /** The system that must run before those that are timed. */
    BaseSystem starter() {
        return new BaseSystem() {
            @Override
            protected void processSystem() {
                start();
            }
        };
    }

    @Override
    protected void processSystem() {
        stepping += nanos.getAsLong() - started;
    }

    private void start() {
        started = nanos.getAsLong();
        if (++frames == 0) {
            reported = started;
        } else if (started - reported >= REPORT_NANOS) {
            kineo.variable("step", stepping / 1e6 / frames);
            kineo.variable("frame", (started - reported) / 1e6 / frames);
            reported = started;
            stepping = 0;
            frames = 0;
        }
    }
}
