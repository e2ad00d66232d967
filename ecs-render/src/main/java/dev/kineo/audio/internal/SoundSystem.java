package dev.kineo.audio.internal;

import org.jspecify.annotations.Nullable;

/** The machine's sound devices, as far as a test has to stand in for them. */
interface SoundSystem {
    /** Opens the default device; null if there is none. */
    @Nullable
    Device open();

    /** Moves an open device, with all that plays on it, to the one that is the default now. Says whether it could. */
    boolean reopen(Device device);

    /** A device that is unplugged stays open, but plays nothing until it is reopened. */
    boolean isConnected(Device device);

    /** A number that changes whenever another device becomes the default. */
    int defaultChanges();

    long nanoTime();
}
