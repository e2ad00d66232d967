package dev.kineo.sound;

import dev.kineo.internal.util.Require;
import java.util.Objects;

/** How to play a sound. It is immutable; each {@code with} gives a changed copy. */
public final class PlayOptions {
    /** Once, as recorded, on the bus for effects. */
    public static final PlayOptions DEFAULT = new PlayOptions(1, 1, 0, 0, Bus.EFFECTS, false);

    private final double volume;
    private final double pitch;
    private final double pan;
    private final double fadeIn;
    private final Bus bus;
    private final boolean loop;

    private PlayOptions(double volume, double pitch, double pan, double fadeIn, Bus bus, boolean loop) {
        this.volume = Require.notNegative("volume", volume);
        this.pitch = Require.positive("pitch", pitch);
        this.pan = Require.finite("pan", pan);
        this.fadeIn = Require.notNegative("seconds", fadeIn);
        this.bus = Objects.requireNonNull(bus, "bus");
        this.loop = loop;
    }

    /** A volume of 1 is as recorded. */
    public PlayOptions withVolume(double volume) {
        return new PlayOptions(volume, pitch, pan, fadeIn, bus, loop);
    }

    /** A pitch of 2 is an octave higher, and twice as fast. It is heard from an eighth to 8. */
    public PlayOptions withPitch(double pitch) {
        return new PlayOptions(volume, pitch, pan, fadeIn, bus, loop);
    }

    /** From -1, which is only the left side, to 1. More counts as that. */
    public PlayOptions withPan(double pan) {
        return new PlayOptions(volume, pitch, pan, fadeIn, bus, loop);
    }

    /** It rises from silence over so many seconds. */
    public PlayOptions withFadeIn(double seconds) {
        return new PlayOptions(volume, pitch, pan, seconds, bus, loop);
    }

    public PlayOptions withBus(Bus bus) {
        return new PlayOptions(volume, pitch, pan, fadeIn, bus, loop);
    }

    /** A loop plays until it is stopped, and is silent while its scene is left. */
    public PlayOptions withLoop(boolean loop) {
        return new PlayOptions(volume, pitch, pan, fadeIn, bus, loop);
    }

    public double volume() {
        return volume;
    }

    public double pitch() {
        return pitch;
    }

    public double pan() {
        return pan;
    }

    /** In seconds. */
    public double fadeIn() {
        return fadeIn;
    }

    public Bus bus() {
        return bus;
    }

    public boolean loop() {
        return loop;
    }
}
