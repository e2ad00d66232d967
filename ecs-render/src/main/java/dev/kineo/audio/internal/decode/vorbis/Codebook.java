package dev.kineo.audio.internal.decode.vorbis;

import java.util.Arrays;

/** A Huffman code for some entries, and perhaps a vector for each: section 3 of the specification. */
final class Codebook {
    private static final int SYNC = 0x564342;
    private static final int LONGEST_CODE = 32;

    /** Far more than any encoder uses. It keeps a damaged header from taking all memory. */
    private static final int MOST_VALUES = 1 << 21;

    final int dimensions;

    /** The vectors, one after another. */
    final float[] values;

    /** From the root at 0: each slot is the index of its two children, the complement of an entry, or 0 if unused. */
    private final int[] tree;

    Codebook(Bits header) {
        header.expect(header.read(24) == SYNC);
        dimensions = header.read(16);
        int entries = header.read(24);
        header.expect(dimensions > 0 && (long) entries * dimensions <= MOST_VALUES);
        tree = tree(header.flag() ? orderedLengths(header, entries) : lengths(header, entries), header);
        int lookup = header.read(4);
        header.expect(lookup <= 2);
        values = lookup == 0 ? new float[0] : vectors(header, entries, dimensions, lookup == 1);
    }

    /** Reads an entry; -1 if the packet has ended. */
    int decode(Bits packet) {
        int slot = tree[0];
        while (slot > 0) {
            slot = tree[slot + packet.bit()];
        }
        return packet.hasEnded() ? -1 : ~slot;
    }

    private static int[] lengths(Bits header, int entries) {
        int[] lengths = new int[entries];
        boolean sparse = header.flag();
        for (int entry = 0; entry < entries; entry++) {
            lengths[entry] = !sparse || header.flag() ? header.read(5) + 1 : 0;
        }
        return lengths;
    }

    private static int[] orderedLengths(Bits header, int entries) {
        int[] lengths = new int[entries];
        int entry = 0;
        for (int length = header.read(5) + 1; entry < entries; length++) {
            int count = header.read(Bits.widthOf(entries - entry));
            header.expect(length <= LONGEST_CODE && entry + count <= entries);
            Arrays.fill(lengths, entry, entry + count, length);
            entry += count;
        }
        return lengths;
    }

    /** Each entry gets the lowest code of its length that is left. At most one slot of each depth is ever free. */
    private static int[] tree(int[] lengths, Bits header) {
        int[] tree = new int[2 * (lengths.length + LONGEST_CODE) + 1];
        int[] free = new int[LONGEST_CODE + 1];
        Arrays.fill(free, 1, free.length, -1);
        int size = 1;
        for (int entry = 0; entry < lengths.length; entry++) {
            if (lengths[entry] > 0) {
                int depth = lengths[entry];
                while (depth >= 0 && free[depth] < 0) {
                    depth--;
                }
                header.expect(depth >= 0);
                int slot = free[depth];
                free[depth] = -1;
                while (depth < lengths[entry]) {
                    tree[slot] = size;
                    slot = size;
                    free[++depth] = size + 1;
                    size += 2;
                }
                tree[slot] = ~entry;
            }
        }
        if (size == 3 && tree[2] == 0) {
            // A book of one entry takes a bit, whose value does not matter.
            tree[2] = tree[1];
        }
        return tree;
    }

    private static float[] vectors(Bits header, int entries, int dimensions, boolean lattice) {
        float least = unpack(header.read(32));
        float delta = unpack(header.read(32));
        int width = header.read(4) + 1;
        boolean cumulative = header.flag();
        // A lattice has the most steps whose power, by the dimensions, is no more than the entries.
        int[] steps = new int[lattice ? (int) Math.pow(entries + 0.5, 1.0 / dimensions) : entries * dimensions];
        Arrays.setAll(steps, unused -> header.read(width));
        float[] values = new float[entries * dimensions];
        for (int entry = 0; entry < entries; entry++) {
            int digits = entry;
            for (int i = 0; i < dimensions; i++) {
                int at = entry * dimensions + i;
                values[at] = least
                        + delta * (float) steps[lattice ? digits % steps.length : at]
                        + (cumulative && i > 0 ? values[at - 1] : 0);
                digits /= steps.length;
            }
        }
        return values;
    }

    private static float unpack(int packed) {
        float size = Math.scalb((float) (packed & 0x1fffff), (packed >> 21 & 0x3ff) - 788);
        return packed < 0 ? -size : size;
    }
}
