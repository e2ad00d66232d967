package dev.kineo.audio.internal.decode.vorbis;

import java.io.IOException;
import java.io.InputStream;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Objects;

/**
 * Decodes one link of an Ogg Vorbis file: section 4 of the specification. Each packet holds the spectra of a short or a
 * long block. The sound between the middles of two blocks is the sum of their halves, each under its window.
 *
 * <p>A stream that makes no sense throws {@link IllegalArgumentException} or {@link IndexOutOfBoundsException}.
 */
public final class VorbisDecoder {
    /** A header begins with its type and the word "vorbis". */
    private static final int SIGNATURE_BITS = 7 * Byte.SIZE;

    private final OggPackets packets;
    private final Mdct shortBlock;
    private final Mdct longBlock;
    private final Mode[] modes;
    private final FloatBuffer samples;
    private float[][] blocks;
    private float[][] lastBlocks;
    private int lastSize;

    /** Reads the three headers. */
    public VorbisDecoder(InputStream in) throws IOException {
        packets = new OggPackets(in);
        Bits identification = nextHeader();
        identification.expect(identification.read(32) == 0);
        int channels = identification.read(8);
        // The rate, and three bit rates.
        identification.skip(4 * 32);
        int shortSize = 1 << identification.read(4);
        int longSize = 1 << identification.read(4);
        identification.expect(channels > 0 && shortSize >= 64 && shortSize <= longSize && longSize <= 8192);
        shortBlock = new Mdct(shortSize);
        longBlock = new Mdct(longSize);
        Bits unusedComments = nextHeader();
        modes = readSetup(nextHeader(), channels);
        blocks = new float[channels][longSize];
        lastBlocks = new float[channels][longSize];
        samples = FloatBuffer.allocate(channels * longSize / 2);
    }

    public int channels() {
        return blocks.length;
    }

    /** The next frames; none at the end. The buffer is used again by the next call. */
    public FloatBuffer next() throws IOException {
        samples.clear();
        while (samples.position() == 0) {
            Bits packet = packets.next();
            if (packet == null) {
                break;
            }
            boolean isHeader = packet.flag();
            if (!isHeader && !packet.hasEnded()) {
                decode(packet);
            }
        }
        return samples.flip();
    }

    private Bits nextHeader() throws IOException {
        Bits header = Objects.requireNonNullElseGet(packets.next(), () -> new Bits(new byte[0]));
        header.expect(header.flag());
        header.skip(SIGNATURE_BITS - 1);
        return header;
    }

    private static Mode[] readSetup(Bits header, int channels) {
        Codebook[] books = new Codebook[header.read(8) + 1];
        Arrays.setAll(books, unused -> new Codebook(header));
        // Placeholders for transforms in time, which Vorbis I does not have.
        header.skip(16 * (header.read(6) + 1));
        Floor[] floors = new Floor[header.read(6) + 1];
        Arrays.setAll(floors, unused -> new Floor(header, books));
        Residue[] residues = new Residue[header.read(6) + 1];
        Arrays.setAll(residues, unused -> new Residue(header, books));
        Mapping[] mappings = new Mapping[header.read(6) + 1];
        Arrays.setAll(mappings, unused -> new Mapping(header, channels, floors, residues));
        Mode[] modes = new Mode[header.read(6) + 1];
        for (int i = 0; i < modes.length; i++) {
            boolean isLong = header.flag();
            header.expect(header.read(32) == 0);
            modes[i] = new Mode(isLong, mappings[header.read(8)]);
        }
        header.expect(header.flag());
        return modes;
    }

    private void decode(Bits packet) {
        Mode mode = modes[packet.read(Bits.widthOf(modes.length - 1))];
        Mdct transform = mode.isLong ? longBlock : shortBlock;
        // Beside a short block, a long one has a short one's slope.
        float[] rising = mode.isLong && packet.flag() ? longBlock.slope : shortBlock.slope;
        float[] falling = mode.isLong && packet.flag() ? longBlock.slope : shortBlock.slope;
        int size = transform.size;
        mode.mapping.decode(packet, blocks, size / 2);
        for (float[] block : blocks) {
            transform.invert(block);
            for (int i = 0; i < size / 2; i++) {
                block[i] *= window(rising, i, size);
                block[size - 1 - i] *= window(falling, i, size);
            }
        }
        if (lastSize > 0) {
            overlap(size);
        }
        float[][] spare = lastBlocks;
        lastBlocks = blocks;
        blocks = spare;
        lastSize = size;
    }

    private void overlap(int size) {
        for (int frame = 0; frame < lastSize / 4 + size / 4; frame++) {
            int inLast = lastSize / 2 + frame;
            int inThis = frame + size / 4 - lastSize / 4;
            for (int channel = 0; channel < blocks.length; channel++) {
                samples.put((inLast < lastSize ? lastBlocks[channel][inLast] : 0)
                        + (inThis >= 0 ? blocks[channel][inThis] : 0));
            }
        }
    }

    /** A slope is centred a quarter of the way in from its edge of the block. */
    private static float window(float[] slope, int fromEdge, int size) {
        int at = fromEdge - size / 4 + slope.length / 2;
        return at < 0 ? 0 : at < slope.length ? slope[at] : 1;
    }

    private record Mode(boolean isLong, Mapping mapping) {}
}
