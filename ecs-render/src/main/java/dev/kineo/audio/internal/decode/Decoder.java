package dev.kineo.audio.internal.decode;

import dev.kineo.scene.internal.soundfile.Segment;
import dev.kineo.scene.internal.soundfile.SoundFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.util.List;
import org.apache.commons.io.input.BoundedInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a sound file as stereo floats at one rate, whatever its segments have. Every fault is an
 * {@link dev.kineo.scene.AssetException}.
 */
public final class Decoder implements AutoCloseable {
    public static final int CHANNELS = 2;

    /** Some editors save floats far over 1. Past this they can only be damage. */
    private static final float HIGHEST_PEAK = 16;

    /** A segment of up to this size is held in memory, since Windows lets nobody replace a file that is open. */
    private static final long MOST_BYTES_HELD = 16 << 20;

    private final SoundFile file;
    private final int rate;
    private @Nullable SegmentReader reader;
    private int nextSegment;
    private List<ChannelPosition> speakers = List.of();
    private FloatBuffer block = FloatBuffer.allocate(0);

    /** How many of the segment's frames go to one that is put out. */
    private double step = 1;

    /** How far the frame that was last put out lies before the one that was last decoded, in frames. */
    private double behind;

    private float left;
    private float right;
    private float leftBefore;
    private float rightBefore;

    public Decoder(SoundFile file) {
        this.file = file;
        rate = file.segments().stream().mapToInt(Segment::rate).max().orElseThrow();
    }

    public SoundFile file() {
        return file;
    }

    /** Frames a second: the highest of any segment. */
    public int rate() {
        return rate;
    }

    /** Adds frames to a buffer until that is full or the sound ends, and says whether there were any. */
    public boolean read(FloatBuffer samples) {
        int start = samples.position();
        try {
            while (samples.remaining() >= CHANNELS && advance()) {
                samples.put((float) (left + (leftBefore - left) * behind));
                samples.put((float) (right + (rightBefore - right) * behind));
            }
        } catch (IOException unreadable) {
            throw SoundFile.damaged(file.path(), unreadable);
        }
        return samples.position() > start;
    }

    public boolean isAtStart() {
        return nextSegment == 0;
    }

    public void rewind() {
        close();
        nextSegment = 0;
        behind = 0;
    }

    @Override
    public void close() {
        if (reader != null) {
            block.limit(0);
            reader.close();
            reader = null;
        }
    }

    private boolean advance() throws IOException {
        behind -= step;
        if (behind >= 0) {
            return true;
        }
        behind += 1;
        return decodeFrame();
    }

    private boolean decodeFrame() throws IOException {
        while (!block.hasRemaining()) {
            block = reader == null ? block : reader.next();
            if (!block.hasRemaining() && !openNextSegment()) {
                return false;
            }
        }
        leftBefore = left;
        rightBefore = right;
        left = 0;
        right = 0;
        for (int channel = 0; channel < speakers.size(); channel++) {
            float sample = bounded(block.get());
            left += sample * speakers.get(channel).left;
            right += sample * speakers.get(channel).right;
        }
        return true;
    }

    private boolean openNextSegment() throws IOException {
        close();
        if (nextSegment == file.segments().size()) {
            return false;
        }
        Segment segment = file.segments().get(nextSegment++);
        reader = open(segment);
        speakers = reader.speakers();
        step = (double) segment.rate() / rate;
        return true;
    }

    private SegmentReader open(Segment segment) throws IOException {
        InputStream in = Files.newInputStream(file.path());
        try {
            in.skipNBytes(segment.start());
            if (segment.bytes() > MOST_BYTES_HELD) {
                return readerOf(
                        segment,
                        BoundedInputStream.builder()
                                .setInputStream(in)
                                .setMaxCount(segment.bytes())
                                .get());
            }
            byte[] bytes = in.readNBytes((int) segment.bytes());
            in.close();
            return readerOf(segment, new ByteArrayInputStream(bytes));
        } catch (IOException | RuntimeException failed) {
            in.close();
            throw failed;
        }
    }

    private SegmentReader readerOf(Segment segment, InputStream in) throws IOException {
        if (segment instanceof Segment.Vorbis link) {
            return new VorbisReader(file.path(), link, in);
        }
        return segment instanceof Segment.Mp3 packets
                ? new Mp3Reader(file.path(), packets, in)
                : new PcmReader((Segment.Pcm) segment, in);
    }

    /** One sample that is not a number would silence the device's limiter for good. */
    private static float bounded(float sample) {
        return Float.isNaN(sample) ? 0 : Math.max(-HIGHEST_PEAK, Math.min(HIGHEST_PEAK, sample));
    }
}
