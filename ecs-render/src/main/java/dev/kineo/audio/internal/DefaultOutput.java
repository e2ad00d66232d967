package dev.kineo.audio.internal;

import dev.kineo.render.internal.Warnings;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Keeps sound on the system's default device. There are two signs that it has to move, and each can come alone: macOS
 * never reports that a device is gone, and ALSA never that the default has changed. A device that has just come may
 * not open yet, so what fails is tried again.
 */
final class DefaultOutput {
    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final SoundSystem system;
    private volatile @Nullable Device device;
    private volatile boolean audible;
    private int changesSeen;
    private boolean due;
    private long nextTry;

    /** Opens the default device, or warns that there is none. */
    DefaultOutput(SoundSystem system) {
        this.system = system;
        device = system.open();
        changesSeen = system.defaultChanges();
        audible = device != null;
        nextTry = system.nanoTime() + (audible ? 0 : RETRY_NANOS);
        if (!audible) {
            Warnings.warn("there is no sound device, so the game runs silently");
        }
    }

    /** Null until there has been one. From then on it is always the same. */
    @Nullable
    Device device() {
        return device;
    }

    boolean isAudible() {
        return audible;
    }

    /** Call it often, from one thread, and not the game's: opening a device may take long. */
    void follow() {
        int changes = system.defaultChanges();
        boolean changed = changes != changesSeen;
        changesSeen = changes;
        due |= changed || !isConnected();
        if (due && (changed || system.nanoTime() - nextTry >= 0)) {
            due = !move();
            nextTry = system.nanoTime() + RETRY_NANOS;
        }
        audible = isConnected();
    }

    private boolean isConnected() {
        Device open = device;
        return open != null && system.isConnected(open);
    }

    private boolean move() {
        Device open = device;
        if (open != null) {
            return system.reopen(open);
        }
        device = system.open();
        return device != null;
    }
}
