package dev.kineo.audio.internal;

import static org.lwjgl.openal.AL10.*;
import static org.lwjgl.openal.SOFTDirectChannels.AL_DIRECT_CHANNELS_SOFT;
import static org.lwjgl.openal.SOFTDirectChannelsRemix.AL_REMIX_UNMATCHED_SOFT;

import dev.kineo.sound.internal.Voice;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One voice on one OpenAL source: from a buffer that holds all of a short sound, or streamed from a long one. */
final class Playback implements AutoCloseable {
    private static final float LOUDEST = 16;

    /** OpenAL Soft's AL_SOFTX_source_panning, which LWJGL has no constants for. */
    private static final int AL_PANNING_ENABLED_SOFT = 0x19EC;

    private static final int AL_PAN_SOFT = 0x19ED;

    final Voice voice;

    private final int source = alGenSources();
    private final @Nullable SoundStream stream;
    private final Ramp volume;

    /** From 0, faded out, to 1. */
    private final Ramp fade = new Ramp(0);

    private double busVolume;
    /** It waits until its levels have been read, so that it does not begin at the wrong ones. */
    private boolean paused = true;

    private Playback(Voice voice, @Nullable SoundStream stream) {
        this.voice = voice;
        this.stream = stream;
        volume = new Ramp(voice.volume());
        fade.to(1, voice.fadeIn());
        alSourcef(source, AL_MAX_GAIN, LOUDEST);
        // Left goes to the left speaker as it is, and not to a place in a room.
        alSourcei(source, AL_DIRECT_CHANNELS_SOFT, AL_REMIX_UNMATCHED_SOFT);
        alSourcei(source, AL_PANNING_ENABLED_SOFT, AL_TRUE);
    }

    static Playback of(Voice voice, int clip) {
        Playback playback = new Playback(voice, null);
        alSourcei(playback.source, AL_BUFFER, clip);
        alSourcei(playback.source, AL_LOOPING, voice.isLoop() ? AL_TRUE : AL_FALSE);
        return playback;
    }

    /** Takes over a stream. */
    static Playback of(Voice voice, SoundStream stream) {
        return new Playback(voice, stream);
    }

    boolean isOf(Path file) {
        return voice.sound().file().equals(file);
    }

    /** Applies the voice's levels, and what multiplies its volume. */
    void follow(double busVolume, boolean heard) {
        this.busVolume = busVolume;
        // A fade that has begun is heard to its end, also in the next scene.
        paused = !heard && (paused || !isFadingOut());
        volume.to(voice.volume(), voice.volumeFade());
        alSourcef(source, AL_PITCH, (float) voice.pitch());
        alSourcef(source, AL_PAN_SOFT, (float) voice.pan());
    }

    void fadeOut(double seconds) {
        fade.to(0, seconds);
    }

    boolean isFadingOut() {
        return fade.target() == 0;
    }

    void cancelFadeOut() {
        fade.to(1, 0);
    }

    /** Moves its fades on by the seconds that have been heard, and keeps it going. Says whether there is more to hear. */
    boolean advance(double seconds) {
        if (!paused || isFadingOut()) {
            volume.advance(seconds);
            fade.advance(seconds);
        }
        if (isFadingOut() && fade.value() == 0) {
            return false;
        }
        // With this curve, two musics that cross-fade have together the power of one.
        double gain = busVolume * volume.value() * Math.sin(fade.value() * Math.PI / 2);
        alSourcef(source, AL_GAIN, (float) Math.min(gain, LOUDEST));
        int state = alGetSourcei(source, AL_SOURCE_STATE);
        if (paused) {
            alSourcePause(source);
            return true;
        }
        if (stream == null ? state == AL_STOPPED : !stream.feed(source)) {
            return false;
        }
        if (state != AL_PLAYING) {
            alSourcePlay(source);
        }
        return true;
    }

    @Override
    public void close() {
        alDeleteSources(source);
        if (stream != null) {
            stream.close();
        }
    }
}
