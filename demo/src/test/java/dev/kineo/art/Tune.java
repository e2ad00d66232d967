package dev.kineo.art;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A piece of music that loops with no seam, written as parts of text.
 *
 * <p>A part has one word for each step: a note such as {@code C4}, {@code F#5} or {@code Bb3}, a chord such as
 * {@code A3+C4+E4}, {@code -} to hold what came before, or {@code .} for a rest. Bar lines, {@code |}, are for the
 * reader. A part that is shorter than the tune is repeated, and must go into it evenly.
 */
final class Tune {
    private static final Pattern NOTE = Pattern.compile("([A-G])([#b]?)(\\d)");

    private final Tape tape;
    private final int beats;
    private final double beatSeconds;

    Tune(int beats, double beatsPerMinute) {
        this.beats = beats;
        beatSeconds = 60 / beatsPerMinute;
        tape = new Tape(beats * beatSeconds);
    }

    /** Adds a part, each of whose steps lasts so many beats. */
    Tune part(Instrument instrument, double gain, double beatsPerStep, String notes) {
        String[] steps = notes.strip().split("[\\s|]+", 0);
        long all = Math.round(beats / beatsPerStep);
        if (all % steps.length != 0) {
            throw new IllegalArgumentException(
                    "a part of %d steps does not go into the tune's %d: %s".formatted(steps.length, all, notes));
        }
        double stepSeconds = beatsPerStep * beatSeconds;
        for (int step = 0; step < all; step++) {
            String word = steps[step % steps.length];
            if (!word.equals("-") && !word.equals(".")) {
                int held = 1;
                while (steps[(step + held) % steps.length].equals("-")) {
                    held++;
                }
                for (String note : word.split("\\+", -1)) {
                    double seconds = held * stepSeconds;
                    tape.add(
                            step * stepSeconds,
                            seconds + instrument.ringsOn,
                            gain,
                            instrument.note(hertz(note), seconds));
                }
            }
        }
        return this;
    }

    Tape tape() {
        return tape;
    }

    private static double hertz(String name) {
        Matcher note = NOTE.matcher(name);
        if (!note.matches()) {
            throw new IllegalArgumentException("there is no note " + name);
        }
        int accidental = note.group(2).isEmpty() ? 0 : note.group(2).equals("#") ? 1 : -1;
        return Score.hertz(
                "C D EF G A B".indexOf(note.group(1)) + accidental + 12 * (Integer.parseInt(note.group(3)) + 1));
    }
}
