package dev.kineo.audio.internal.decode.vorbis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which floor and residue each channel has, and which channels are coupled: sections 4.2.4 and 4.3.2 to 4.3.6. */
final class Mapping {
    private final int[] magnitudes;
    private final int[] angles;
    private final int[] submapOf;
    private final Floor[] floors;
    private final Residue[] residues;

    Mapping(Bits header, int channels, Floor[] allFloors, Residue[] allResidues) {
        header.expect(header.read(16) == 0);
        int submaps = header.flag() ? header.read(4) + 1 : 1;
        magnitudes = new int[header.flag() ? header.read(8) + 1 : 0];
        angles = new int[magnitudes.length];
        for (int pair = 0; pair < magnitudes.length; pair++) {
            magnitudes[pair] = header.read(Bits.widthOf(channels - 1));
            angles[pair] = header.read(Bits.widthOf(channels - 1));
        }
        header.expect(header.read(2) == 0);
        submapOf = new int[channels];
        Arrays.setAll(submapOf, unused -> submaps > 1 ? header.read(4) : 0);
        floors = new Floor[submaps];
        residues = new Residue[submaps];
        for (int submap = 0; submap < submaps; submap++) {
            header.skip(8);
            floors[submap] = allFloors[header.read(8)];
            residues[submap] = allResidues[header.read(8)];
        }
    }

    /** Reads each channel's spectrum of so many lines. */
    void decode(Bits packet, float[][] spectra, int lines) {
        List<int @Nullable []> outlines = new ArrayList<>();
        boolean[] coded = new boolean[spectra.length];
        for (int channel = 0; channel < spectra.length; channel++) {
            outlines.add(floors[submapOf[channel]].decode(packet));
            coded[channel] = outlines.get(channel) != null;
            Arrays.fill(spectra[channel], 0, lines, 0);
        }
        for (int pair = 0; pair < magnitudes.length; pair++) {
            coded[magnitudes[pair]] |= coded[angles[pair]];
            coded[angles[pair]] = coded[magnitudes[pair]];
        }
        for (int submap = 0; submap < residues.length; submap++) {
            decodeResidue(packet, submap, spectra, coded, lines);
        }
        for (int pair = magnitudes.length - 1; pair >= 0; pair--) {
            uncouple(spectra[magnitudes[pair]], spectra[angles[pair]], lines);
        }
        for (int channel = 0; channel < spectra.length; channel++) {
            int[] outline = outlines.get(channel);
            if (outline == null) {
                Arrays.fill(spectra[channel], 0, lines, 0);
            } else {
                floors[submapOf[channel]].apply(outline, spectra[channel], lines);
            }
        }
    }

    private void decodeResidue(Bits packet, int submap, float[][] spectra, boolean[] coded, int lines) {
        List<float[]> all = new ArrayList<>();
        List<float[]> heard = new ArrayList<>();
        for (int channel = 0; channel < spectra.length; channel++) {
            if (submapOf[channel] == submap) {
                all.add(spectra[channel]);
                if (coded[channel]) {
                    heard.add(spectra[channel]);
                }
            }
        }
        residues[submap].decode(packet, all, heard, lines);
    }

    private static void uncouple(float[] magnitudes, float[] angles, int lines) {
        for (int line = 0; line < lines; line++) {
            float magnitude = magnitudes[line];
            float angle = angles[line];
            float signed = magnitude > 0 ? angle : -angle;
            magnitudes[line] = angle > 0 ? magnitude : magnitude + signed;
            angles[line] = angle > 0 ? magnitude - signed : magnitude;
        }
    }
}
