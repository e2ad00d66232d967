package dev.kineo.window;

import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;

/** Measures how much time each frame gives the game, and keeps frames from coming too fast. */
final class FrameClock {
    private static final double NANOS_PER_SECOND = 1e9;

    private final LongSupplier nanos;
    private final double maxStep;
    private long last;
    private boolean running;

    FrameClock(LongSupplier nanos, double maxStep) {
        this.nanos = nanos;
        this.maxStep = maxStep;
    }

    /** Begins a frame, and returns its step in seconds. The first is 0. */
    double tick() {
        long now = nanos.getAsLong();
        double seconds = running ? Math.min((double) (now - last) / NANOS_PER_SECOND, maxStep) : 0;
        last = now;
        running = true;
        return seconds;
    }

    /** Sleeps out a frame of so many seconds, unless vsync seems to have set the pace. */
    void rest(double period) {
        double elapsed = (double) (nanos.getAsLong() - last) / NANOS_PER_SECOND;
        if (elapsed < period / 2) {
            LockSupport.parkNanos((long) ((period - elapsed) * NANOS_PER_SECOND));
        }
    }

    /** Leaves out the time since the frame began, which went on loading. */
    void skipLoading() {
        last = nanos.getAsLong();
    }
}
