package dev.kineo.audio.internal.decode;

import com.jcraft.jogg.Packet;
import com.jcraft.jogg.Page;
import com.jcraft.jogg.StreamState;
import com.jcraft.jogg.SyncState;
import com.jcraft.jorbis.Block;
import com.jcraft.jorbis.Comment;
import com.jcraft.jorbis.DspState;
import com.jcraft.jorbis.Info;
import dev.kineo.scene.internal.soundfile.Segment;
import dev.kineo.scene.internal.soundfile.SoundFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** One link of an Ogg file, through JOrbis: from bytes to pages, from those to packets, and from those to samples. */
final class VorbisReader implements SegmentReader {
    private static final int HEADER_PACKETS = 3;
    private static final int BLOCK_FRAMES = 2048;
    private static final int BLOCK_BYTES = 8192;

    private final SyncState pages = new SyncState();
    private final Page page = new Page();
    private final StreamState packets = new StreamState();
    private final Packet packet = new Packet();
    private final Info info = new Info();
    private final DspState decoder = new DspState();
    private final float[][][] decoded = new float[1][][];
    private final Path file;
    private final InputStream in;
    private final Block block;
    private final int[] offsets;
    private final FloatBuffer samples;

    private long framesLeft;

    /** Takes over a stream of the link's bytes. */
    VorbisReader(Path file, Segment.Vorbis link, InputStream in) throws IOException {
        this.file = file;
        this.in = in;

        framesLeft = link.frames();
        boolean ready = false;
        try {
            ready = readHeaders();
        } catch (IndexOutOfBoundsException | NegativeArraySizeException absurd) {
            // JOrbis trusts the numbers in a header.
        } finally {
            if (!ready) {
                close();
            }
        }
        if (!ready) {
            throw SoundFile.damaged(file, "its headers are damaged");
        }
        block = new Block(decoder);
        offsets = new int[info.channels];
        samples = FloatBuffer.allocate(BLOCK_FRAMES * info.channels);
    }

    @Override
    public List<Speaker> speakers() {
        return Speaker.ofVorbis(info.channels);
    }

    @Override
    public FloatBuffer next() throws IOException {
        int ready = decoder.synthesis_pcmout(decoded, offsets);
        while (ready <= 0 && nextPacket()) {
            decodePacket();
            ready = decoder.synthesis_pcmout(decoded, offsets);
        }
        // The last packet is padded.
        int frames = (int) Math.max(0, Math.min(framesLeft, Math.min(ready, BLOCK_FRAMES)));
        samples.clear();
        for (int frame = 0; frame < frames; frame++) {
            for (int channel = 0; channel < offsets.length; channel++) {
                samples.put(decoded[0][channel][offsets[channel] + frame]);
            }
        }
        decoder.synthesis_read(frames);
        framesLeft -= frames;
        return samples.flip();
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(in);
    }

    private boolean readHeaders() throws IOException {
        Comment comment = new Comment();
        info.init();
        comment.init();
        for (int i = 0; i < HEADER_PACKETS; i++) {
            if (!nextPacket() || info.synthesis_headerin(comment, packet) < 0) {
                return false;
            }
        }
        return decoder.synthesis_init(info) == 0;
    }

    private void decodePacket() {
        try {
            if (block.synthesis(packet) == 0) {
                decoder.synthesis_blockin(block);
            }
        } catch (IndexOutOfBoundsException absurd) {
            throw SoundFile.damaged(file, "a packet of it is damaged");
        }
    }

    /** What is damaged fails its checksum, and is passed over. */
    private boolean nextPacket() throws IOException {
        for (int found = packets.packetout(packet); found != 1; found = packets.packetout(packet)) {
            if (found == 0) {
                if (!nextPage()) {
                    return false;
                }
                if (page.bos() != 0) {
                    packets.init(page.serialno());
                }
                packets.pagein(page);
            }
        }
        return true;
    }

    private boolean nextPage() throws IOException {
        for (int found = pages.pageout(page); found != 1; found = pages.pageout(page)) {
            if (found == 0) {
                int at = pages.buffer(BLOCK_BYTES);
                int read = in.readNBytes(pages.data, at, BLOCK_BYTES);
                if (read == 0) {
                    return false;
                }

                pages.wrote(read);
            }
        }
        return true;
    }
}
