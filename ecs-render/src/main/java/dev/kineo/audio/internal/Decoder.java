package dev.kineo.audio.internal;

import dev.kineo.scene.AssetException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ShortBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.lwjgl.openal.AL10;

/** Reads a sound file as 16-bit samples of one or two channels. Every fault is an {@link AssetException}. */
interface Decoder extends AutoCloseable {
    /** Samples a second. No recorder goes higher, and a stream's buffers are sized by the rate. */
    int HIGHEST_RATE = 768_000;

    /** Goes by what the file holds, not by its name. */
    static Decoder open(Path file) {
        try (InputStream bytes = Files.newInputStream(file)) {
            boolean ogg = new String(bytes.readNBytes(4), StandardCharsets.US_ASCII).equals("OggS");
            Decoder decoder = ogg ? new OggDecoder(file) : new WavDecoder(file);
            int rate = decoder.rate();
            if (rate < 1 || rate > HIGHEST_RATE) {
                decoder.close();
                throw damaged(file, "it claims " + rate + " samples a second");
            }
            return decoder;
        } catch (IOException unreadable) {
            throw damaged(file, unreadable.toString());
        }
    }

    static AssetException damaged(Path file, String cause) {
        return new AssetException(
                "the sound %s cannot be read (%s); save it again as Ogg Vorbis or WAV".formatted(file, cause));
    }

    static AssetException empty(Path file) {
        return damaged(file, "it holds no samples");
    }

    int channels();

    /** Samples a second, in each channel. */
    int rate();

    /** How many samples the file says that it has, in all channels together. */
    long length();

    /** Adds samples to a buffer until that is full or the sound ends, and says whether there were any. */
    boolean read(ShortBuffer samples);

    void rewind();

    @Override
    void close();

    /** Fills an OpenAL buffer with the samples that have been read. */
    default void upload(int buffer, ShortBuffer samples) {
        int format = channels() == 1 ? AL10.AL_FORMAT_MONO16 : AL10.AL_FORMAT_STEREO16;
        AL10.alBufferData(buffer, format, samples.flip(), rate());
    }
}
