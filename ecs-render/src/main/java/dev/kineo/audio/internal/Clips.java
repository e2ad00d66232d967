package dev.kineo.audio.internal;

import static org.lwjgl.openal.AL10.alDeleteBuffers;
import static org.lwjgl.openal.AL10.alGenBuffers;

import java.nio.ShortBuffer;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryUtil;

/** The short sounds that have been decoded, each in an OpenAL buffer. Their device must be current. */
final class Clips {
    /** A sound of more samples is streamed: about six seconds of stereo. */
    static final int LONGEST = 1 << 19;

    /** It is above the number of voices, so one is always idle. */
    private static final int MOST = 2 * Mixer.MOST_VOICES;

    private final Map<Path, Integer> buffers = new LinkedHashMap<>(16, 0.75f, true);
    private final Predicate<Path> isPlaying;

    Clips(Predicate<Path> isPlaying) {
        this.isPlaying = isPlaying;
    }

    @Nullable
    Integer buffer(Path file) {
        return buffers.get(file);
    }

    /** Decodes a file, closes its decoder, and returns its buffer. The clip that has been idle longest may give way. */
    int add(Path file, Decoder decoder) {
        ShortBuffer samples = MemoryUtil.memAllocShort(LONGEST);
        try (decoder) {
            if (!decoder.read(samples)) {
                throw Decoder.empty(file);
            }
            if (buffers.size() >= MOST) {
                buffers.keySet().stream().filter(isPlaying.negate()).findFirst().ifPresent(this::remove);
            }
            int buffer = alGenBuffers();
            decoder.upload(buffer, samples);
            buffers.put(file, buffer);
            return buffer;
        } finally {
            MemoryUtil.memFree(samples);
        }
    }

    /** OpenAL refuses to delete a buffer that a source still has, so the clip must be idle. */
    void remove(Path file) {
        Integer buffer = buffers.remove(file);
        if (buffer != null) {
            alDeleteBuffers(buffer);
        }
    }

    void clear() {
        buffers.values().forEach(buffer -> alDeleteBuffers(buffer));
        buffers.clear();
    }
}
