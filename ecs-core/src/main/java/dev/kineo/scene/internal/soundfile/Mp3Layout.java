package dev.kineo.scene.internal.soundfile;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the sound in an MP3 file, which is a row of packets with tags before, among or after them.
 *
 * <p>An encoder adds silence at both ends, which would be a gap in a loop. LAME and FFmpeg say how much in a first
 * packet that holds no sound, and that much is left out.
 */
final class Mp3Layout {
    private static final int ID3_HEADER = 10;

    /** The frames by which every decoder's output lags. */
    private static final int DECODER_DELAY = 529;

    private static final int DELAY_IN_ENCODER_TAG = 21;

    private Mp3Layout() {}

    /** Whether the head of a file is an ID3 tag, or packets after nothing but zeros. */
    static boolean begins(byte[] head) {
        int at = 0;
        while (at < head.length && head[at] == 0) {
            at++;
        }
        return SoundFile.holds(head, 0, "ID3") || firstOfARow(head, at) != null;
    }

    static List<Segment> read(byte[] file, int from) {
        List<Segment> segments = new ArrayList<>();
        for (int at = from; at < file.length; ) {
            Packet first = firstOfARow(file, at);
            if (first == null) {
                at += Math.max(1, id3Length(file, at));
            } else {
                Segment.Mp3 segment = segment(file, first);
                segments.add(segment);
                at = (int) (segment.start() + segment.bytes());
            }
        }
        return segments;
    }

    /** Other bytes may look like a packet by chance, but hardly like two in a row. */
    private static @Nullable Packet firstOfARow(byte[] file, int at) {
        Packet packet = Packet.at(file, at);
        return packet != null && packet.next(file) != null ? packet : null;
    }

    private static Segment.Mp3 segment(byte[] file, Packet first) {
        boolean described = first.isDescription(file);
        int start = described ? first.end : first.start;
        int end = start;
        long frames = 0;
        for (Packet packet = described ? first.next(file) : first;
                packet != null && !packet.isDescription(file);
                packet = packet.next(file)) {
            frames += packet.frames();
            end = packet.end;
        }
        int trim = described ? encoderPadding(file, first) : 0;
        int before = trim >> 12;
        int after = trim & 0xfff;
        int delay = trim == 0 ? 0 : before + DECODER_DELAY;
        return new Segment.Mp3(
                first.rate, frames - Math.max(delay, before + after), start, end - start, first.channels, delay);
    }

    /** The frames added before the sound and after it, in twelve bits each; 0 if the encoder does not say. */
    private static int encoderPadding(byte[] file, Packet description) {
        int flags = file[description.body() + 7];
        // The counts of packets and of bytes, a table for seeking and the quality may each come first.
        int tag = description.body()
                + 8
                + Integer.BYTES * Integer.bitCount(flags & 0b1011)
                + ((flags & 0b100) == 0 ? 0 : 100);
        int at = tag + DELAY_IN_ENCODER_TAG;
        boolean says = at + Integer.BYTES <= description.end
                && (SoundFile.holds(file, tag, "LAME") || SoundFile.holds(file, tag, "Lav"));
        return says ? ByteBuffer.wrap(file).getInt(at) >>> Byte.SIZE : 0;
    }

    /** A tag may hold a picture, whose bytes must not be searched for packets. */
    private static int id3Length(byte[] file, int at) {
        if (!SoundFile.holds(file, at, "ID3") || at + ID3_HEADER > file.length) {
            return 0;
        }
        int length = 0;
        for (int i = 6; i < ID3_HEADER; i++) {
            length = length << 7 | (file[at + i] & 0x7f);
        }
        return ID3_HEADER + length;
    }

    /** What the standard calls a frame, of MPEG 1, 2 or 2.5 in layer III. */
    private record Packet(int start, int end, int rate, int channels) {
        private static final int LOWEST_RATE_OF_MPEG_1 = 32_000;
        private static final List<Integer> RATES = List.of(44_100, 48_000, 32_000);
        private static final List<Integer> KILOBITS_1 =
                List.of(32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320);
        private static final List<Integer> KILOBITS_2 =
                List.of(8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160);

        /** Null unless a whole one begins here. */
        static @Nullable Packet at(byte[] file, int start) {
            if (start + Integer.BYTES > file.length || file[start] != -1 || (file[start + 1] & 0xe6) != 0xe2) {
                return null;
            }
            int version = file[start + 1] >> 3 & 3;
            int bitRate = file[start + 2] >> 4 & 15;
            int rateIndex = file[start + 2] >> 2 & 3;
            if (version == 1 || bitRate == 0 || bitRate == 15 || rateIndex == 3) {
                return null;
            }
            boolean mpeg1 = version == 3;
            int rate = RATES.get(rateIndex) / (mpeg1 ? 1 : version == 2 ? 2 : 4);
            int kilobits = (mpeg1 ? KILOBITS_1 : KILOBITS_2).get(bitRate - 1);
            int end = start + (mpeg1 ? 144_000 : 72_000) * kilobits / rate + (file[start + 2] >> 1 & 1);
            return end > file.length ? null : new Packet(start, end, rate, (file[start + 3] & 0xc0) == 0xc0 ? 1 : 2);
        }

        /** The one that follows at once, if it has the same format. */
        @Nullable
        Packet next(byte[] file) {
            Packet next = at(file, end);
            return next != null && next.rate == rate && next.channels == channels ? next : null;
        }

        int frames() {
            return rate >= LOWEST_RATE_OF_MPEG_1 ? 1152 : 576;
        }

        /** Where its header and its side information end. */
        int body() {
            return start
                    + Integer.BYTES
                    + (rate >= LOWEST_RATE_OF_MPEG_1 ? (channels == 1 ? 17 : 32) : (channels == 1 ? 9 : 17));
        }

        /** Whether it describes the file, and holds no sound. */
        boolean isDescription(byte[] file) {
            return body() + 8 <= end
                    && (SoundFile.holds(file, body(), "Xing") || SoundFile.holds(file, body(), "Info"));
        }
    }
}
