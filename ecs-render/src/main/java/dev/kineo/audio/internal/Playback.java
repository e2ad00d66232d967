package dev.kineo.audio.internal;

import static org.lwjgl.openal.AL10.*;

import dev.kineo.scene.internal.Sounds;
import java.nio.ShortBuffer;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** One voice on one OpenAL source: from a buffer that holds all of a short sound, or streamed from a long one. */
final class Playback implements AutoCloseable {
    /** Two seconds are queued, so that music goes on while the game loads a scene. */
    private static final int CHUNKS = 8;

    private static final int CHUNKS_PER_SECOND = 4;
    private static final float LOUDEST = 16;

    final Sounds.Voice voice;
    final boolean loop;

    private final int source = alGenSources();
    private int[] chunks = {};
    private @Nullable Decoder decoder;
    private @Nullable ShortBuffer samples;
    private boolean started;

    private Playback(Sounds.Voice voice, boolean loop) {
        this.voice = voice;
        this.loop = loop;
        alSourcef(source, AL_MAX_GAIN, LOUDEST);
    }

    static Playback of(Sounds.Voice voice, boolean loop, int clip) {
        Playback playback = new Playback(voice, loop);
        alSourcei(playback.source, AL_BUFFER, clip);
        alSourcei(playback.source, AL_LOOPING, loop ? AL_TRUE : AL_FALSE);
        return playback;
    }

    /** Takes over a decoder. */
    static Playback streamed(Sounds.Voice voice, boolean loop, Decoder decoder) {
        Playback playback = new Playback(voice, loop);
        playback.decoder = decoder;
        playback.samples = MemoryUtil.memAllocShort((decoder.rate() / CHUNKS_PER_SECOND + 1) * decoder.channels());
        playback.chunks = new int[CHUNKS];
        alGenBuffers(playback.chunks);
        return playback;
    }

    boolean isOf(Path file) {
        return voice.sound().file().equals(file);
    }

    /** Keeps it going at a gain, and says whether there is more to hear. */
    boolean play(double gain) {
        alSourcef(source, AL_GAIN, (float) Math.min(gain, LOUDEST));
        // Read before the queue is refilled: a source that stops counts every buffer in its queue as played.
        int state = alGetSourcei(source, AL_SOURCE_STATE);
        if (!started) {
            started = true;
            for (int chunk : chunks) {
                queue(chunk);
            }
            if (alGetSourcei(source, AL_BUFFERS_QUEUED) == 0) {
                throw Decoder.empty(voice.sound().file());
            }
        } else if (decoder != null) {
            for (int played = alGetSourcei(source, AL_BUFFERS_PROCESSED); played > 0; played--) {
                queue(alSourceUnqueueBuffers(source));
            }
        } else if (state == AL_STOPPED) {
            return false;
        }
        if (state != AL_PLAYING) {
            alSourcePlay(source);
        }
        return alGetSourcei(source, AL_BUFFERS_QUEUED) > 0;
    }

    void pause() {
        alSourcePause(source);
    }

    @Override
    public void close() {
        alDeleteSources(source);
        if (decoder != null) {
            alDeleteBuffers(chunks);
            decoder.close();
            MemoryUtil.memFree(samples);
        }
    }

    private void queue(int chunk) {
        if (decoder == null || samples == null) {
            return;
        }
        if (!decoder.read(samples.clear()) && loop) {
            decoder.rewind();
            decoder.read(samples);
        }
        if (samples.position() > 0) {
            decoder.upload(chunk, samples);
            alSourceQueueBuffers(source, chunk);
        }
    }
}
