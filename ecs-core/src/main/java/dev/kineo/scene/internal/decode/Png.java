package dev.kineo.scene.internal.decode;

import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;

/**
 * A PNG file, taken apart into chunks. ImageIO refuses a file for a flaw in any chunk, and loses the transparent colour
 * of greys under 8 bits. So it is given only the chunks that it cannot do without, and the colours are worked out here.
 */
final class Png {
    private static final String SIGNATURE = "89504e470d0a1a0a";

    /** The last chunk, which is the same in every file. */
    private static final String END = "0000000049454e44ae426082";

    /** A chunk's length and type come before its data, and a checksum after it. */
    private static final int HEAD = 8;

    private static final int FRAME = 12;

    private static final int HEADER_LENGTH = 13;
    private static final int GREY = 0;
    private static final int RGB = 2;
    private static final int PALETTE = 3;
    private static final int GREY_ALPHA = 4;

    private final List<InputStream> kept = new ArrayList<>();
    private byte[] palette = {};
    private byte[] transparency = {};
    private int depth;
    private int colourType;

    Png(byte[] file) {
        byte[] signature = HexFormat.of().parseHex(SIGNATURE);
        kept.add(new ByteArrayInputStream(signature));
        for (int at = signature.length; at + FRAME <= file.length; ) {
            int length =
                    (int) Math.min(Integer.toUnsignedLong(ByteBuffer.wrap(file).getInt(at)), file.length - at - FRAME);
            String type = new String(file, at + Integer.BYTES, Integer.BYTES, StandardCharsets.ISO_8859_1);
            if (type.equals("IEND")) {
                break;
            }
            if (type.equals("IDAT") || take(type, Arrays.copyOfRange(file, at + HEAD, at + HEAD + length))) {
                kept.add(new ByteArrayInputStream(file, at, length + FRAME));
            }
            at += length + FRAME;
        }
        kept.add(new ByteArrayInputStream(HexFormat.of().parseHex(END)));
    }

    static boolean isPng(byte[] file) {
        byte[] signature = HexFormat.of().parseHex(SIGNATURE);
        return Arrays.equals(Arrays.copyOf(file, signature.length), signature);
    }

    /** The file with only its header, palette and pixels. It can be read once. */
    InputStream essentials() {
        return new SequenceInputStream(Collections.enumeration(kept));
    }

    int[] pixels(Raster samples) {
        int[] key = transparentColour();
        int full = Samples.full(depth);
        return Samples.map(
                samples,
                switch (colourType) {
                    case GREY ->
                        (row, at) -> Samples.argb(depth, row[at] == key[0] ? 0 : full, row[at], row[at], row[at]);
                    case RGB ->
                        (row, at) -> Samples.argb(
                                depth,
                                Arrays.equals(row, at, at + 3, key, 0, 3) ? 0 : full,
                                row[at],
                                row[at + 1],
                                row[at + 2]);
                    case PALETTE -> (row, at) -> paletteColour(row[at]);
                    case GREY_ALPHA -> (row, at) -> Samples.argb(depth, row[at + 1], row[at], row[at], row[at]);
                    default -> (row, at) -> Samples.argb(depth, row[at + 3], row[at], row[at + 1], row[at + 2]);
                });
    }

    /** Notes what a chunk says, and returns whether ImageIO needs it. Of two of a type, the first counts. */
    private boolean take(String type, byte[] data) {
        if (type.equals("IHDR") && depth == 0 && data.length == HEADER_LENGTH) {
            depth = data[8];
            colourType = data[9];
            return true;
        }
        if (type.equals("PLTE") && colourType == PALETTE && palette.length == 0) {
            palette = data;
            return true;
        }
        if (type.equals("tRNS") && transparency.length == 0) {
            transparency = data;
        }
        return false;
    }

    /** Its samples; -1, which no pixel has, if the file names none or a flawed one. */
    private int[] transparentColour() {
        int[] key = {-1, -1, -1};
        int samples = colourType == GREY ? 1 : key.length;
        for (int i = 0; i < samples && transparency.length == samples * Short.BYTES; i++) {
            key[i] = ByteBuffer.wrap(transparency).getShort(i * Short.BYTES) & Samples.full(depth);
        }
        return key;
    }

    /** An index beyond the palette is black, as in browsers. */
    private int paletteColour(int index) {
        int alpha = index < transparency.length ? transparency[index] & 0xff : 0xff;
        int at = 3 * index;
        return at + 2 < palette.length
                ? Samples.argb(Byte.SIZE, alpha, palette[at] & 0xff, palette[at + 1] & 0xff, palette[at + 2] & 0xff)
                : 0xff000000;
    }
}
