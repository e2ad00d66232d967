package dev.kineo.audio.internal.decode;

import dev.kineo.scene.internal.soundfile.Segment;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** The samples of a WAV file. The JDK's converters would wrap a float that is over 1 round to the other sign. */
final class PcmReader implements SegmentReader {
    private static final int BLOCK_SAMPLES = 8192;

    private final Segment.Pcm segment;
    private final InputStream in;
    private final ByteBuffer bytes;
    private final FloatBuffer samples;

    /** Takes over a stream of the segment's bytes. */
    PcmReader(Segment.Pcm segment, InputStream in) {
        this.segment = segment;
        this.in = in;

        samples = FloatBuffer.allocate(Math.max(BLOCK_SAMPLES, segment.channels()));
        bytes = ByteBuffer.allocate(samples.capacity() * segment.encoding().bytes())
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    @Override
    public List<ChannelPosition> speakers() {
        return ChannelPosition.ofWav(segment.channels(), segment.speakers());
    }

    @Override
    public FloatBuffer next() throws IOException {
        int frameBytes = segment.channels() * segment.encoding().bytes();
        int wanted = bytes.capacity() / frameBytes;
        int frames = in.readNBytes(bytes.array(), 0, wanted * frameBytes) / frameBytes;

        bytes.clear().limit(frames * frameBytes);
        samples.clear();
        while (bytes.hasRemaining()) {
            samples.put(sample());
        }
        return samples.flip();
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(in);
    }

    private float sample() {
        return switch (segment.encoding()) {
            case UNSIGNED_8 -> (Byte.toUnsignedInt(bytes.get()) - 0x80) / 0x1p7f;
            case SIGNED_16 -> bytes.getShort() / 0x1p15f;
            case SIGNED_24 -> (Byte.toUnsignedInt(bytes.get()) | bytes.getShort() << Byte.SIZE) / 0x1p23f;
            case SIGNED_32 -> bytes.getInt() / 0x1p31f;
            case FLOAT_32 -> bytes.getFloat();
            case FLOAT_64 -> (float) bytes.getDouble();
            case A_LAW -> aLaw(bytes.get() ^ 0x55) / 0x1p12f;
            case MU_LAW -> muLaw(~bytes.get()) / 0x1p13f;
        };
    }

    /** In both laws of ITU-T G.711, a byte is a sign, three bits of exponent and four of mantissa. */
    private static int aLaw(int code) {
        int exponent = code >> 4 & 7;
        int mantissa = 2 * (code & 15) + 1;
        int size = exponent == 0 ? mantissa : (mantissa + 32) << (exponent - 1);
        return (code & 0x80) == 0 ? -size : size;
    }

    private static int muLaw(int code) {
        int size = ((2 * (code & 15) + 33) << (code >> 4 & 7)) - 33;
        return (code & 0x80) == 0 ? size : -size;
    }
}
