package dev.kineo.art;

import static java.lang.Math.*;

import java.util.Random;
import java.util.function.DoubleUnaryOperator;

/** The sounds and the music. Pitches are MIDI notes: 60 is middle C. */
final class Score {
    private static final double BEAT = 0.62;

    /** A slow waltz: each bar's chord, from the bass up. */
    private static final int[][] CHORDS = {
        {45, 57, 60, 64}, {41, 57, 60, 65}, {48, 55, 60, 64}, {43, 55, 59, 62},
        {45, 57, 60, 64}, {38, 57, 62, 65}, {40, 56, 59, 64}, {45, 57, 60, 64},
        {41, 57, 60, 65}, {43, 55, 59, 62}, {48, 55, 60, 64}, {45, 57, 60, 64},
        {38, 57, 62, 65}, {45, 57, 60, 64}, {40, 56, 59, 62}, {40, 56, 59, 64}
    };

    /** A note for each beat; 0 holds the one before. */
    private static final int[] MELODY = {
        76, 0, 81, 81, 79, 77, 76, 0, 72, 74, 0, 0, 76, 0, 81, 84, 83, 81, 80, 0, 83, 81, 0, 0,
        84, 0, 81, 83, 0, 79, 79, 77, 76, 76, 0, 72, 74, 77, 81, 76, 0, 72, 71, 72, 74, 76, 0, 0
    };

    private Score() {}

    static Tape waltz() {
        Tape tape = new Tape(MELODY.length * BEAT);
        for (int beat = 0; beat < MELODY.length; beat++) {
            int[] chord = CHORDS[beat / 3];
            if (MELODY[beat] > 0) {
                tape.add(beat * BEAT, 3, 0.5, bell(MELODY[beat], 2));
            }
            if (beat % 3 == 0) {
                tape.add(beat * BEAT, 3, 0.5, harp(chord[0]));
                for (int voice = 1; voice < 4; voice++) {
                    tape.add(beat * BEAT, 4 * BEAT, 0.06, pad(chord[voice], 4 * BEAT));
                }
            } else {
                tape.add(beat * BEAT, 2, 0.16, harp(chord[beat % 3])).add(beat * BEAT + 0.02, 2, 0.14, harp(chord[3]));
            }
        }
        return tape.echo();
    }

    static Tape surf() {
        Tape tape = new Tape(12);
        for (int wave = 0; wave < 3; wave++) {
            DoubleUnaryOperator wash = noise(0.05 + 0.02 * wave);
            tape.add(wave * 4, 7, 1, t -> wash.applyAsDouble(t) * pow(sin(PI * pow(t / 7, 0.7)), 2));
        }
        return tape;
    }

    /** Bells, one after another. */
    static Tape chime(double gap, int... notes) {
        Tape tape = new Tape(notes.length * gap + 1.8);
        for (int i = 0; i < notes.length; i++) {
            tape.add(i * gap, 1.1, 1, bell(notes[i], 5));
        }
        return tape.echo();
    }

    static Tape tick() {
        return new Tape(0.1).add(0, 0.09, 1, t -> exp(-70 * t) * (sine(880, t) + 0.5 * sine(1370, t)));
    }

    static Tape swish() {
        DoubleUnaryOperator air = noise(0.35);
        return new Tape(0.2).add(0, 0.18, 1, t -> air.applyAsDouble(t) * pow(sin(PI * t / 0.18), 3));
    }

    static Tape strike() {
        DoubleUnaryOperator scratch = noise(0.8);
        DoubleUnaryOperator flare = noise(0.08);
        return new Tape(0.8)
                .add(0, 0.1, 0.4, scratch)
                .add(0.08, 0.7, 3, t -> flare.applyAsDouble(t) * 20 * t * exp(-9 * t));
    }

    static Tape creak() {
        // A hinge sticks and slips: a train of knocks that speeds up, each ringing in the wood.
        Tape tape = new Tape(1.5);
        for (double at = 0; at < 0.7; at += 0.026 - 0.024 * at) {
            tape.add(at, 0.06, sin(PI * at / 0.7), t -> exp(-110 * t) * (sine(410, t) + 0.6 * sine(930, t)));
        }
        return tape.echo();
    }

    static Tape foghorn() {
        Tape tape = new Tape(2.6);
        for (int harmonic = 1; harmonic <= 7; harmonic++) {
            double hertz = 98.0 * harmonic;
            tape.add(
                    0,
                    1.8,
                    1.0 / harmonic,
                    t -> min(1, min(t * 7, (1.8 - t) * 2)) * (sine(hertz, t) + 0.5 * sine(hertz * 1.502, t)));
        }
        return tape.echo();
    }

    static Tape hoot() {
        DoubleUnaryOperator hoo = t -> pow(sin(PI * t / 0.2), 2) * sine(430 - 130 * t, t);
        return new Tape(1.1).add(0, 0.2, 0.7, hoo).add(0.2, 0.2, 1, hoo).echo();
    }

    private static DoubleUnaryOperator bell(int note, double decay) {
        double hertz = hertz(note);
        return t -> exp(-decay * t)
                * (sine(hertz, t)
                        + 0.25 * exp(-5 * t) * sine(2 * hertz, t)
                        + 0.12 * exp(-14 * t) * sine(5.4 * hertz, t));
    }

    private static DoubleUnaryOperator harp(int note) {
        double hertz = hertz(note);
        return t -> exp(-2 * t)
                * (sine(hertz, t) + 0.5 * exp(-2 * t) * sine(2 * hertz, t) + 0.25 * exp(-5 * t) * sine(3 * hertz, t));
    }

    private static DoubleUnaryOperator pad(int note, double seconds) {
        double hertz = hertz(note);
        return t -> pow(sin(PI * t / seconds), 2) * (sine(hertz * 0.998, t) + sine(hertz * 1.002, t));
    }

    /** Hiss, which is duller for a lower brightness, from 0 to 1. */
    static DoubleUnaryOperator noise(double brightness) {
        Random random = new Random(1);
        double[] level = {0};
        return t -> level[0] += brightness * (random.nextGaussian() - level[0]);
    }

    static double sine(double hertz, double t) {
        return sin(2 * PI * hertz * t);
    }

    static double hertz(int note) {
        return 440 * pow(2, (note - 69) / 12.0);
    }
}
