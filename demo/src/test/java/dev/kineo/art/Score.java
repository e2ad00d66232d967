package dev.kineo.art;

import static java.lang.Math.*;

import java.util.Random;
import java.util.function.DoubleUnaryOperator;

/** The sounds and the music. Pitches are MIDI notes: 60 is middle C. */
final class Score {

    private Score() {}

    static Tape waltz() {
        return new Tune(48, 97)
                .part(Instrument.BELL, 0.5, 1, """
                    E5 - A5 | A5 G5 F5 | E5 - C5 | D5 - - | E5 - A5 | C6 B5 A5 | G#5 - B5 | A5 - - |
                    C6 - A5 | B5 - G5 | G5 F5 E5 | E5 - C5 | D5 F5 A5 | E5 - C5 | B4 C5 D5 | E5 - -""")
                .part(Instrument.HARP, 0.5, 3, "A2 F2 C3 G2 A2 D2 E2 A2 F2 G2 C3 A2 D2 A2 E2 E2")
                .part(Instrument.HARP, 0.15, 1, """
                    . A3+E4 C4+E4 | . A3+F4 C4+F4 | . G3+E4 C4+E4 | . G3+D4 B3+D4 |
                    . A3+E4 C4+E4 | . A3+F4 D4+F4 | . G#3+E4 B3+E4 | . A3+E4 C4+E4 |
                    . A3+F4 C4+F4 | . G3+D4 B3+D4 | . G3+E4 C4+E4 | . A3+E4 C4+E4 |
                    . A3+F4 D4+F4 | . A3+E4 C4+E4 | . G#3+D4 B3+D4 | . G#3+E4 B3+E4""")
                .part(Instrument.PAD, 0.06, 3, """
                    A3+C4+E4 A3+C4+F4 G3+C4+E4 G3+B3+D4 A3+C4+E4 A3+D4+F4 G#3+B3+E4 A3+C4+E4
                    A3+C4+F4 G3+B3+D4 G3+C4+E4 A3+C4+E4 A3+D4+F4 A3+C4+E4 G#3+B3+D4 G#3+B3+E4""")
                .tape()
                .echo();
    }

    /** In the major key that belongs to the waltz's minor, so that one can fade into the other. */
    static Tape nocturne() {
        return new Tune(32, 66)
                .part(
                        Instrument.FLUTE,
                        0.22,
                        1,
                        "E5 - - G5 | A5 - E5 - | F5 - A5 C6 | B5 - G5 - | G5 - E5 G5 | A5 - F5 - | F5 E5 D5 B4 | C5 - - .")
                .part(Instrument.HARP, 0.24, 0.5, """
                    C3 G3 C4 E4 G4 E4 C4 G3 | A2 E3 A3 C4 E4 C4 A3 E3 | F2 C3 F3 A3 C4 A3 F3 C3 | G2 D3 G3 B3 D4 B3 G3 D3 |
                    E2 E3 G3 B3 E4 B3 G3 E3 | D3 A3 D4 F4 A4 F4 D4 A3 | G2 D3 G3 B3 F4 B3 G3 D3 | C3 G3 C4 E4 G4 E4 C4 G3""")
                .part(
                        Instrument.PAD,
                        0.05,
                        4,
                        "G3+C4+E4 A3+C4+E4 A3+C4+F4 G3+B3+D4 G3+B3+E4 A3+D4+F4 G3+B3+F4 G3+C4+E4")
                .tape()
                .echo();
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
            tape.add(i * gap, 1.1, 1, bell(hertz(notes[i]), 5));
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

    static DoubleUnaryOperator bell(double hertz, double decay) {
        return t -> exp(-decay * t)
                * (sine(hertz, t)
                        + 0.25 * exp(-5 * t) * sine(2 * hertz, t)
                        + 0.12 * exp(-14 * t) * sine(5.4 * hertz, t));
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
