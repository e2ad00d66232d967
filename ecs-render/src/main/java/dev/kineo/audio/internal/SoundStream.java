package dev.kineo.audio.internal;

import static org.lwjgl.openal.AL10.*;
import static org.lwjgl.openal.EXTFloat32.AL_FORMAT_STEREO_FLOAT32;

import dev.kineo.audio.internal.decode.Decoder;
import dev.kineo.scene.internal.soundfile.SoundFile;
import java.nio.FloatBuffer;
import org.lwjgl.system.MemoryUtil;

/** A long sound, decoded a little ahead of what is heard into the queue of an OpenAL source. */
final class SoundStream implements AutoCloseable {
    /** A second and a half is queued, which outlasts a slow disk or a long collection of garbage. */
    private static final int CHUNKS = 24;

    private static final int CHUNKS_PER_SECOND = 16;

    /** The game waits while one is decoded, so the queue is filled a few at a time. */
    private static final int MOST_AT_ONCE = 4;

    private final Decoder decoder;
    private final boolean loop;
    private final FloatBuffer samples;
    private final int[] chunks = new int[CHUNKS];

    /** The chunks go round in order. This is the one to fill next. */
    private int next;

    private boolean ended;

    /** Takes over a decoder. */
    SoundStream(Decoder decoder, boolean loop) {
        this.decoder = decoder;
        this.loop = loop;
        samples = MemoryUtil.memAllocFloat((decoder.rate() / CHUNKS_PER_SECOND + 1) * Decoder.CHANNELS);
        alGenBuffers(chunks);
    }

    /** Takes back what a source has played and gives it more. Says whether it has any left to play. */
    boolean feed(int source) {
        for (int played = alGetSourcei(source, AL_BUFFERS_PROCESSED); played > 0; played--) {
            alSourceUnqueueBuffers(source);
        }
        int room = CHUNKS - alGetSourcei(source, AL_BUFFERS_QUEUED);
        for (int i = 0; i < Math.min(room, MOST_AT_ONCE) && !ended; i++) {
            queueChunk(source);
        }
        return alGetSourcei(source, AL_BUFFERS_QUEUED) > 0;
    }

    /** The source must have been deleted. */
    @Override
    public void close() {
        alDeleteBuffers(chunks);
        decoder.close();
        MemoryUtil.memFree(samples);
    }

    private void queueChunk(int source) {
        boolean atStart = decoder.isAtStart();
        if (decoder.read(samples.clear())) {
            alBufferData(chunks[next], AL_FORMAT_STEREO_FLOAT32, samples.flip(), decoder.rate());
            alSourceQueueBuffers(source, chunks[next]);
            next = (next + 1) % CHUNKS;
        } else if (atStart) {
            throw SoundFile.empty(decoder.file().path());
        } else if (loop) {
            decoder.rewind();
            queueChunk(source);
        } else {
            ended = true;
        }
    }
}
