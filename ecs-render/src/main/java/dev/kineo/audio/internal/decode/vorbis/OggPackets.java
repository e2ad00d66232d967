package dev.kineo.audio.internal.decode.vorbis;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The packets of one Ogg stream, after RFC 3533. A page that fails its checksum is passed over. */
final class OggPackets {
    /** The letters "OggS". */
    private static final int CAPTURE_PATTERN = 0x4f676753;

    private static final int HEADER = 27;
    private static final int CHECKSUM_AT = 22;
    private static final int POLYNOMIAL = 0x04c11db7;
    private static final int LONGEST_SEGMENT = 255;

    private final byte[] page = new byte[HEADER + LONGEST_SEGMENT * (LONGEST_SEGMENT + 1)];
    private final ByteArrayOutputStream unfinished = new ByteArrayOutputStream();
    private final Deque<Bits> ready = new ArrayDeque<>();
    private final InputStream in;

    OggPackets(InputStream in) {
        this.in = new BufferedInputStream(in);
        ByteBuffer.wrap(page).putInt(CAPTURE_PATTERN);
    }

    /** Null at the end. */
    @Nullable
    Bits next() throws IOException {
        while (ready.isEmpty() && findPage()) {
            if (readPage()) {
                split();
            } else {
                unfinished.reset();
            }
        }
        return ready.poll();
    }

    private boolean findPage() throws IOException {
        for (int last = 0; last != CAPTURE_PATTERN; ) {
            int next = in.read();
            if (next < 0) {
                return false;
            }
            last = last << Byte.SIZE | next;
        }
        return true;
    }

    /** Says whether it is whole. */
    private boolean readPage() throws IOException {
        if (!fill(Integer.BYTES, HEADER) || !fill(HEADER, body())) {
            return false;
        }
        int end = body();
        for (int segment = HEADER; segment < body(); segment++) {
            end += Byte.toUnsignedInt(page[segment]);
        }
        ByteBuffer fields = ByteBuffer.wrap(page).order(ByteOrder.LITTLE_ENDIAN);
        int claimed = fields.getInt(CHECKSUM_AT);
        fields.putInt(CHECKSUM_AT, 0);
        return fill(body(), end) && checksum(end) == claimed;
    }

    private void split() {
        boolean continued = (page[5] & 1) != 0;
        boolean lacksItsStart = continued && unfinished.size() == 0;
        int at = body();
        for (int segment = HEADER; segment < body(); segment++) {
            int length = Byte.toUnsignedInt(page[segment]);
            if (!lacksItsStart) {
                unfinished.write(page, at, length);
            }
            at += length;
            if (length < LONGEST_SEGMENT) {
                ready.add(new Bits(unfinished.toByteArray()));
                unfinished.reset();
                lacksItsStart = false;
            }
        }
    }

    private int body() {
        return HEADER + Byte.toUnsignedInt(page[HEADER - 1]);
    }

    private boolean fill(int from, int to) throws IOException {
        return in.readNBytes(page, from, to - from) == to - from;
    }

    private int checksum(int end) {
        int sum = 0;
        for (int i = 0; i < end; i++) {
            sum ^= page[i] << 24;
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                sum = (sum << 1) ^ (sum >> 31 & POLYNOMIAL);
            }
        }
        return sum;
    }
}
