package dev.kineo.audio.internal;

import static org.lwjgl.openal.AL10.*;
import static org.lwjgl.openal.EXTFloat32.AL_FORMAT_STEREO_FLOAT32;

import dev.kineo.audio.internal.decode.Decoder;
import dev.kineo.scene.internal.soundfile.SoundFile;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** The short sounds that have been decoded, each in an OpenAL buffer. Their device must be current. */
final class Clips {
    /** A sound of more frames is streamed: about six seconds. */
    private static final int LONGEST = 1 << 18;

    private static final long MOST_BYTES = 64 << 20;

    private final Map<Path, Integer> buffers = new LinkedHashMap<>(16, 0.75f, true);
    private final Predicate<Path> isPlaying;
    private long bytes;

    Clips(Predicate<Path> isPlaying) {
        this.isPlaying = isPlaying;
    }

    static boolean isShort(Decoder decoder) {
        return decoder.file().seconds() * decoder.rate() < LONGEST;
    }

    @Nullable
    Integer buffer(Path file) {
        return buffers.get(file);
    }

    /** Decodes a file, closes its decoder, and returns its buffer. The clips that have been idle longest may give way. */
    int add(Decoder decoder) {
        FloatBuffer samples = MemoryUtil.memAllocFloat(LONGEST * Decoder.CHANNELS);
        try (decoder) {
            if (!decoder.read(samples)) {
                throw SoundFile.empty(decoder.file().path());
            }
            makeRoom();
            int buffer = alGenBuffers();
            alBufferData(buffer, AL_FORMAT_STEREO_FLOAT32, samples.flip(), decoder.rate());
            buffers.put(decoder.file().path(), buffer);
            bytes += alGetBufferi(buffer, AL_SIZE);
            return buffer;
        } finally {
            MemoryUtil.memFree(samples);
        }
    }

    /** OpenAL refuses to delete a buffer that a source still has, so the clip must be idle. */
    void remove(Path file) {
        Integer buffer = buffers.remove(file);
        if (buffer != null) {
            bytes -= alGetBufferi(buffer, AL_SIZE);
            alDeleteBuffers(buffer);
        }
    }

    void clear() {
        List.copyOf(buffers.keySet()).forEach(this::remove);
    }

    private void makeRoom() {
        for (Path file : List.copyOf(buffers.keySet())) {
            if (bytes > MOST_BYTES && !isPlaying.test(file)) {
                remove(file);
            }
        }
    }
}
