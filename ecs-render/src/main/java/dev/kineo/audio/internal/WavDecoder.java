package dev.kineo.audio.internal;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.apache.commons.io.IOUtils;

/** WAV of any depth, through the JDK's converters. */
final class WavDecoder implements Decoder {
    private final Path file;
    private final ByteBuffer chunk = ByteBuffer.allocate(16_384);
    private AudioInputStream stream;
    private long frames;

    WavDecoder(Path file) {
        this.file = file;
        stream = open();
    }

    @Override
    public int channels() {
        return stream.getFormat().getChannels();
    }

    @Override
    public int rate() {
        return Math.round(stream.getFormat().getSampleRate());
    }

    @Override
    public long length() {
        return frames * channels();
    }

    @Override
    public boolean read(ShortBuffer samples) {
        int start = samples.position();
        try {
            for (int read = 1; read > 0 && samples.hasRemaining(); ) {
                read = stream.read(chunk.array(), 0, Math.min(chunk.capacity(), samples.remaining() * Short.BYTES));
                for (int i = 0; i < read; i += Short.BYTES) {
                    samples.put(chunk.getShort(i));
                }
            }
        } catch (IOException unreadable) {
            throw Decoder.damaged(file, unreadable.toString());
        }
        return samples.position() > start;
    }

    @Override
    public void rewind() {
        close();
        stream = open();
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(stream);
    }

    private AudioInputStream open() {
        InputStream bytes = null;
        try {
            bytes = new BufferedInputStream(Files.newInputStream(file));
            AudioInputStream source = AudioSystem.getAudioInputStream(bytes);
            AudioFormat format = source.getFormat();
            frames = source.getFrameLength();
            int channels = Math.min(2, format.getChannels());
            return AudioSystem.getAudioInputStream(
                    new AudioFormat(format.getSampleRate(), Short.SIZE, channels, true, true), source);
        } catch (IOException | UnsupportedAudioFileException | IllegalArgumentException unreadable) {
            IOUtils.closeQuietly(bytes);
            throw Decoder.damaged(file, String.valueOf(unreadable.getMessage()));
        }
    }
}
