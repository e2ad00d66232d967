package dev.kineo.scene.internal.soundfile;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the links of an Ogg Vorbis file. The file is a row of pages. A link begins with a page that is flagged as its
 * first, and each page says how many frames there are up to its end, which is its granule position.
 */
final class OggLayout {
    private static final int PAGE_HEADER = 27;
    private static final int FIRST_PAGE = 2;
    private static final int RATE_IN_PACKET = 12;

    /** A page ends at most 255 packets, of at most 4,096 frames each. */
    private static final long MOST_FRAMES_IN_A_PAGE = 255 * 4096;

    private OggLayout() {}

    static List<Segment> read(byte[] file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        List<Segment> links = new ArrayList<>();
        int start = 0;
        int rate = 0;
        long firstPosition = 0;
        long position = 0;
        for (int page = 0; page + PAGE_HEADER < file.length; ) {
            int end = endOfPage(file, page);
            if (end < 0) {
                // A tag, a page that was cut off, or damage.
                page++;
                continue;
            }
            if ((file[page + 5] & FIRST_PAGE) != 0) {
                int packet = page + PAGE_HEADER + Byte.toUnsignedInt(file[page + PAGE_HEADER - 1]);
                if (!SoundFile.holds(file, packet, "\1vorbis") || packet + RATE_IN_PACKET + Integer.BYTES > end) {
                    throw new SoundFile.Malformed("a part of it is not Vorbis, but Opus, video or the like");
                }
                links.add(link(rate, firstPosition, position, start, page));
                start = page;
                rate = bytes.getInt(packet + RATE_IN_PACKET);
                firstPosition = 0;
                position = 0;
            }
            position = Math.max(position, bytes.getLong(page + 6));
            firstPosition = firstPosition == 0 ? position : firstPosition;
            page = end;
        }
        links.add(link(rate, firstPosition, position, start, file.length));
        return links;
    }

    private static Segment link(int rate, long firstPosition, long lastPosition, int start, int end) {
        // What was recorded from a broadcast goes on counting from where that had got to.
        long frames = lastPosition - (firstPosition > MOST_FRAMES_IN_A_PAGE ? firstPosition : 0);
        return new Segment.Vorbis(rate, frames, start, end - start);
    }

    /** Returns -1 unless a whole page begins here. */
    private static int endOfPage(byte[] file, int page) {
        if (!SoundFile.holds(file, page, "OggS")) {
            return -1;
        }
        int body = page + PAGE_HEADER + Byte.toUnsignedInt(file[page + PAGE_HEADER - 1]);
        int end = body;
        for (int length = page + PAGE_HEADER; length < Math.min(body, file.length); length++) {
            end += Byte.toUnsignedInt(file[length]);
        }
        return end <= file.length ? end : -1;
    }
}
