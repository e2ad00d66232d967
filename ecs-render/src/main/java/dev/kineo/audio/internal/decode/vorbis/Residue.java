package dev.kineo.audio.internal.decode.vorbis;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fine detail of some channels' spectra, which is added up from vectors in several passes: section 8. */
final class Residue {
    private static final int PASSES = 8;

    /** The type in which a vector's values are spread over its partition. */
    private static final int SPREAD = 0;

    /** The type in which all channels are read as one, taking turns. */
    private static final int INTERLEAVED = 2;

    private final int type;
    private final int begin;
    private final int end;
    private final int partitionSize;
    private final Codebook classBook;

    /** By the class of a partition, and then by the pass. */
    private final @Nullable Codebook[][] books;

    private float[] interleaved = {};

    Residue(Bits header, Codebook[] all) {
        type = header.read(16);
        header.expect(type <= INTERLEAVED);
        begin = header.read(24);
        end = header.read(24);
        partitionSize = header.read(24) + 1;
        int[] passes = new int[header.read(6) + 1];
        classBook = all[header.read(8)];
        Arrays.setAll(passes, unused -> header.read(3) | (header.flag() ? header.read(5) << 3 : 0));
        books = new Codebook[passes.length][PASSES];
        for (int kind = 0; kind < passes.length; kind++) {
            for (int pass = 0; pass < PASSES; pass++) {
                books[kind][pass] = (passes[kind] >> pass & 1) == 0 ? null : all[header.read(8)];
            }
        }
    }

    /**
     * Reads into spectra of so many lines, which are all 0.
     *
     * @param coded those of them that are not silent
     */
    void decode(Bits packet, List<float[]> spectra, List<float[]> coded, int lines) {
        if (type != INTERLEAVED) {
            add(packet, coded, lines);
        } else if (!coded.isEmpty()) {
            int channels = spectra.size();
            interleaved = interleaved.length < lines * channels ? new float[lines * channels] : interleaved;
            Arrays.fill(interleaved, 0, lines * channels, 0);
            add(packet, List.of(interleaved), lines * channels);
            for (int channel = 0; channel < channels; channel++) {
                float[] spectrum = spectra.get(channel);
                for (int line = 0; line < lines; line++) {
                    spectrum[line] = interleaved[line * channels + channel];
                }
            }
        }
    }

    private void add(Bits packet, List<float[]> vectors, int length) {
        int partitions = Math.max(0, Math.min(end, length) - begin) / partitionSize;
        int[][] classes = new int[vectors.size()][partitions + classBook.dimensions];
        for (int pass = 0; pass < PASSES; pass++) {
            for (int partition = 0; partition < partitions; partition++) {
                if (pass == 0 && partition % classBook.dimensions == 0 && !readClasses(packet, classes, partition)) {
                    return;
                }
                for (int i = 0; i < classes.length; i++) {
                    Codebook book = books[classes[i][partition]][pass];
                    if (book != null
                            && !addPartition(packet, book, vectors.get(i), begin + partition * partitionSize)) {
                        return;
                    }
                }
            }
        }
    }

    /** One entry holds the classes of several partitions, as its digits. Says whether the packet goes on. */
    private boolean readClasses(Bits packet, int[][] classes, int first) {
        for (int[] ofVector : classes) {
            int digits = classBook.decode(packet);
            if (digits < 0) {
                return false;
            }
            for (int i = classBook.dimensions - 1; i >= 0; i--) {
                ofVector[first + i] = digits % books.length;
                digits /= books.length;
            }
        }
        return true;
    }

    /** Says whether the packet goes on. */
    private boolean addPartition(Bits packet, Codebook book, float[] vector, int offset) {
        int size = book.dimensions;
        int count = type == SPREAD ? partitionSize / size : (partitionSize + size - 1) / size;
        for (int i = 0; i < count; i++) {
            int entry = book.decode(packet);
            if (entry < 0) {
                return false;
            }
            for (int j = 0; j < size; j++) {
                int at = type == SPREAD ? i + j * count : i * size + j;
                if (at < partitionSize) {
                    vector[offset + at] += book.values[entry * size + j];
                }
            }
        }
        return true;
    }
}
