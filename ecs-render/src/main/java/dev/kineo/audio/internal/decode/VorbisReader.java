package dev.kineo.audio.internal.decode;

import dev.kineo.audio.internal.decode.vorbis.VorbisDecoder;
import dev.kineo.scene.internal.soundfile.Segment;
import dev.kineo.scene.internal.soundfile.SoundFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** One link of an Ogg file, without the padding of its last packet. */
final class VorbisReader implements SegmentReader {
    private final Path file;
    private final InputStream in;
    private final VorbisDecoder decoder;
    private long framesLeft;

    /** Takes over a stream of the link's bytes, unless it throws. */
    VorbisReader(Path file, Segment.Vorbis link, InputStream in) throws IOException {
        this.file = file;
        this.in = in;
        framesLeft = link.frames();
        try {
            decoder = new VorbisDecoder(in);
        } catch (IllegalArgumentException refused) {
            throw SoundFile.damaged(file, String.valueOf(refused.getMessage()));
        } catch (IndexOutOfBoundsException absurd) {
            throw SoundFile.damaged(file, "its headers are damaged");
        }
    }

    @Override
    public List<ChannelPosition> speakers() {
        return ChannelPosition.ofVorbis(decoder.channels());
    }

    @Override
    public FloatBuffer next() throws IOException {
        try {
            FloatBuffer samples = decoder.next();
            int frames = (int) Math.min(framesLeft, samples.remaining() / decoder.channels());
            framesLeft -= frames;
            return samples.limit(frames * decoder.channels());
        } catch (IndexOutOfBoundsException absurd) {
            throw SoundFile.damaged(file, "a packet of it is damaged");
        }
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(in);
    }
}
