package dev.kineo.sound.internal;

import dev.kineo.internal.util.Require;
import dev.kineo.sound.SoundHandle;
import org.jspecify.annotations.Nullable;

/** The handle of a voice. A load or a reload makes its loops anew, and points their handles at the new ones. */
public final class VoiceHandle implements SoundHandle {
    private final Sounds sounds;

    /** Null if its sound was not in the save that it came from, or was skipped. */
    private @Nullable Voice voice;

    public VoiceHandle(Sounds sounds) {
        this.sounds = sounds;
    }

    public void attach(Voice voice) {
        this.voice = voice;
        voice.handle = this;
    }

    @Override
    public boolean isPlaying() {
        return voice != null && sounds.isPlaying(voice);
    }

    @Override
    public SoundHandle volume(double volume) {
        return volume(volume, 0);
    }

    @Override
    public SoundHandle volume(double volume, double seconds) {
        Require.notNegative("volume", volume);
        Require.notNegative("seconds", seconds);
        if (voice != null) {
            voice.fadeTo(volume, seconds);
        }
        return this;
    }

    @Override
    public SoundHandle pitch(double pitch) {
        Require.positive("pitch", pitch);
        if (voice != null) {
            sounds.notePlayed(voice);
            voice.levels(voice.volume(), pitch, voice.pan());
        }
        return this;
    }

    @Override
    public SoundHandle pan(double pan) {
        Require.finite("pan", pan);
        if (voice != null) {
            voice.levels(voice.volume(), voice.pitch(), pan);
        }
        return this;
    }

    @Override
    public void stop() {
        stop(0);
    }

    @Override
    public void stop(double seconds) {
        Require.notNegative("seconds", seconds);
        if (voice != null) {
            sounds.stop(voice, seconds);
        }
    }

    /** Whether a save could hold its sound. */
    public boolean isLooping() {
        return voice != null && voice.isLoop() && isPlaying();
    }
}
