package dev.kineo.sound;

import com.google.errorprone.annotations.CanIgnoreReturnValue;

/**
 * One playing of a sound. Once that has ended, changing it does nothing. It may be a field of a saved component: after
 * a load it is the loaded loop's, and that of any other sound has ended. Only Kineo implements it.
 */
public interface SoundHandle {
    /**
     * Whether it has been neither stopped nor played to its end. That goes by the file's length and the game's clock,
     * so it is the same with no device and at any frame rate. One that fades out counts as stopped.
     */
    boolean isPlaying();

    /** Sets its volume at once. */
    @CanIgnoreReturnValue
    SoundHandle volume(double volume);

    /** Moves its volume there over so many seconds. */
    @CanIgnoreReturnValue
    SoundHandle volume(double volume, double seconds);

    /** See {@link PlayOptions#withPitch}. */
    @CanIgnoreReturnValue
    SoundHandle pitch(double pitch);

    /** See {@link PlayOptions#withPan}. */
    @CanIgnoreReturnValue
    SoundHandle pan(double pan);

    /** Stops it at once. */
    void stop();

    /** Fades it out over so many seconds. */
    void stop(double seconds);
}
