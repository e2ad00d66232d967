package dev.kineo.audio.internal.decode;

import dev.kineo.scene.internal.soundfile.Segment;
import dev.kineo.scene.internal.soundfile.SoundFile;
import java.io.InputStream;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.JavaLayerException;
import javazoom.jl.decoder.MP3Decoder;
import javazoom.jl.decoder.OutputBuffer;
import org.apache.commons.io.IOUtils;

/** MP3, through JLayer, without the silence that the encoder added. */
final class Mp3Reader implements SegmentReader {
    private static final int MOST_FRAMES_IN_A_PACKET = 1152;

    /** What JLayer gives for a sample of 1. */
    private static final float FULL_SCALE = 32_700;

    private final Path file;
    private final InputStream in;
    private final int channels;
    private final Bitstream packets;
    private final MP3Decoder decoder = new MP3Decoder();
    private final FloatBuffer samples;
    private final int[] decoded;
    private int delay;
    private long framesLeft;

    /** Takes over a stream of the segment's bytes. */
    Mp3Reader(Path file, Segment.Mp3 segment, InputStream in) {
        this.in = in;
        this.file = file;
        channels = segment.channels();
        delay = segment.delay();
        framesLeft = segment.frames();
        packets = new Bitstream(in);
        samples = FloatBuffer.allocate(MOST_FRAMES_IN_A_PACKET * channels);
        decoded = new int[channels];
        decoder.setOutputBuffer(new OutputBuffer(channels, false) {
            /** Takes the samples before they are clipped to 16 bits. */
            @Override
            public void appendSamples(int channel, float[] values) {
                for (float value : values) {
                    samples.put(decoded[channel]++ * channels + channel, value / FULL_SCALE);
                }
            }
        });
    }

    @Override
    public List<ChannelPosition> speakers() {
        return ChannelPosition.ofVorbis(channels);
    }

    @Override
    public FloatBuffer next() {
        while (framesLeft > 0 && decodePacket()) {
            int skipped = Math.min(delay, decoded[0]);
            int frames = (int) Math.min(framesLeft, decoded[0] - skipped);
            delay -= skipped;
            framesLeft -= frames;
            if (frames > 0) {
                return samples.limit((skipped + frames) * channels).position(skipped * channels);
            }
        }
        return samples.limit(0);
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(in);
    }

    /** Says whether there was one. */
    private boolean decodePacket() {
        samples.clear();
        Arrays.fill(decoded, 0);
        try {
            Header header = packets.readFrame();
            if (header != null) {
                decoder.decodeFrame(header, packets);
            }
            return header != null;
        } catch (IndexOutOfBoundsException damagedPacket) {
            // JLayer trusts the numbers in a packet. Players skip such a one and go on.
            Arrays.fill(decoded, 0);
            return true;
        } catch (JavaLayerException unreadable) {
            throw SoundFile.damaged(file, String.valueOf(unreadable.getMessage()));
        } finally {
            packets.closeFrame();
        }
    }
}
