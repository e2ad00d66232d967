package dev.kineo.scene.internal.soundfile;

import dev.kineo.scene.internal.soundfile.Segment.Encoding;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** Finds the samples of a WAV file, whatever other chunks it has and in whichever order. */
final class WavLayout {
    private static final int RIFF_HEADER = 12;
    private static final int CHUNK_HEADER = 8;
    private static final int SHORTEST_FORMAT = 16;
    private static final int LONGEST_FORMAT = 40;
    private static final int PCM = 1;
    private static final int FLOAT = 3;
    private static final int A_LAW = 6;
    private static final int MU_LAW = 7;
    private static final int MP3 = 0x55;
    private static final int EXTENSIBLE = 0xfffe;

    private WavLayout() {}

    static List<Segment> read(Path file) throws IOException {
        long size = Files.size(file);
        ByteBuffer format = null;
        long start = 0;
        long bytes = 0;
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            in.skipNBytes(RIFF_HEADER);
            for (long at = RIFF_HEADER; (format == null || start == 0) && at + CHUNK_HEADER <= size; ) {
                byte[] header = in.readNBytes(CHUNK_HEADER);
                at += CHUNK_HEADER;
                long length = Math.min(
                        size - at,
                        Integer.toUnsignedLong(
                                littleEndian(header, CHUNK_HEADER).getInt(4)));
                int read = 0;
                if (SoundFile.holds(header, 0, "data")) {
                    start = at;
                    // A recorder that was cut off, or wrote to a pipe, has left the length at 0 or at its highest.
                    bytes = length == 0 ? size - at : length;
                } else if (SoundFile.holds(header, 0, "fmt ") && length >= SHORTEST_FORMAT) {
                    read = (int) Math.min(length, LONGEST_FORMAT);
                    format = littleEndian(in.readNBytes(read), LONGEST_FORMAT);
                }
                if (format == null || start == 0) {
                    in.skipNBytes(length - read);
                    at += length + (length % 2 == 0 ? 0 : skipPadding(in));
                }
            }
        }
        if (format == null) {
            throw new SoundFile.Malformed("it does not say what its format is");
        }
        boolean extensible = Short.toUnsignedInt(format.getShort(0)) == EXTENSIBLE;
        int codec = Short.toUnsignedInt(format.getShort(extensible ? 24 : 0));
        if (codec == MP3) {
            return Mp3Layout.read(Files.readAllBytes(file), (int) start);
        }
        int channels = format.getShort(2);
        if (channels < 1) {
            throw new SoundFile.Malformed("it claims " + channels + " channels");
        }
        Encoding encoding = encoding(codec, format.getShort(14));
        return List.of(new Segment.Pcm(
                format.getInt(4),
                bytes / channels / encoding.bytes(),
                start,
                channels,
                extensible ? format.getInt(20) : 0,
                encoding));
    }

    /** A chunk of odd length should be followed by a zero, which some programs leave out. */
    private static int skipPadding(InputStream in) throws IOException {
        in.mark(1);
        if (in.read() == 0) {
            return 1;
        }
        in.reset();
        return 0;
    }

    private static Encoding encoding(int codec, int bits) throws IOException {
        int bytes = (bits + Byte.SIZE - 1) / Byte.SIZE;
        List<Encoding> candidates = switch (codec) {
            case PCM -> List.of(Encoding.UNSIGNED_8, Encoding.SIGNED_16, Encoding.SIGNED_24, Encoding.SIGNED_32);
            case FLOAT -> List.of(Encoding.FLOAT_32, Encoding.FLOAT_64);
            case A_LAW -> List.of(Encoding.A_LAW);
            case MU_LAW -> List.of(Encoding.MU_LAW);
            default ->
                throw new SoundFile.Malformed(
                        "it is a WAV that is compressed, with ADPCM or the like; its codec is 0x%04x".formatted(codec));
        };
        return candidates.stream()
                .filter(candidate -> candidate.bytes() == bytes)
                .findFirst()
                .orElseThrow(() -> new SoundFile.Malformed("it claims samples of " + bits + " bits"));
    }

    private static ByteBuffer littleEndian(byte[] bytes, int length) {
        return ByteBuffer.wrap(Arrays.copyOf(bytes, length)).order(ByteOrder.LITTLE_ENDIAN);
    }
}
