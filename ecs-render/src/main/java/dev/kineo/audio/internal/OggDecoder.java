package dev.kineo.audio.internal;

import static org.lwjgl.stb.STBVorbis.*;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.lwjgl.stb.STBVorbisInfo;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/** Ogg Vorbis. The file is held as it is, compressed, so it may lie in a jar. */
final class OggDecoder implements Decoder {
    private final ByteBuffer bytes;
    private final long vorbis;
    private final int channels;
    private final int rate;
    private final long length;

    OggDecoder(Path file) throws IOException {
        byte[] content = Files.readAllBytes(file);
        bytes = MemoryUtil.memAlloc(content.length).put(content).flip();
        int[] error = {0};
        vorbis = stb_vorbis_open_memory(bytes, error, null);
        if (vorbis == 0) {
            MemoryUtil.memFree(bytes);
            throw Decoder.damaged(file, "it is damaged, or holds Opus or another codec; Vorbis error " + error[0]);
        }
        try (MemoryStack stack = MemoryStack.stackPush()) {
            STBVorbisInfo info = stb_vorbis_get_info(vorbis, STBVorbisInfo.malloc(stack));
            channels = Math.min(2, info.channels());
            rate = info.sample_rate();
        }
        length = Integer.toUnsignedLong(stb_vorbis_stream_length_in_samples(vorbis)) * channels;
    }

    @Override
    public int channels() {
        return channels;
    }

    @Override
    public int rate() {
        return rate;
    }

    @Override
    public long length() {
        return length;
    }

    @Override
    public boolean read(ShortBuffer samples) {
        int read = stb_vorbis_get_samples_short_interleaved(vorbis, channels, samples) * channels;
        samples.position(samples.position() + read);
        return read > 0;
    }

    @Override
    public void rewind() {
        stb_vorbis_seek_start(vorbis);
    }

    @Override
    public void close() {
        stb_vorbis_close(vorbis);
        MemoryUtil.memFree(bytes);
    }
}
