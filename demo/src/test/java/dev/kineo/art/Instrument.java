package dev.kineo.art;

import static dev.kineo.art.Score.sine;
import static java.lang.Math.*;

import java.util.function.DoubleUnaryOperator;

/** What a {@link Tune} is played on.  */
enum Instrument {
    BELL(2.4) {
        @Override
        DoubleUnaryOperator note(double hertz, double seconds) {
            return Score.bell(hertz, 2);
        }
    },
    HARP(1.6) {
        @Override
        DoubleUnaryOperator note(double hertz, double seconds) {
            return t -> exp(-2 * t)
                    * (sine(hertz, t)
                            + 0.5 * exp(-2 * t) * sine(2 * hertz, t)
                            + 0.25 * exp(-5 * t) * sine(3 * hertz, t));
        }
    },
    /** Swells and dies away, for chords. */
    PAD(0.6) {
        @Override
        DoubleUnaryOperator note(double hertz, double seconds) {
            return t -> pow(sin(PI * t / (seconds + ringsOn)), 2) * (sine(hertz * 0.998, t) + sine(hertz * 1.002, t));
        }
    },
    FLUTE(0.15) {
        @Override
        DoubleUnaryOperator note(double hertz, double seconds) {
            return t -> {
                double wavering = t + min(1, t) * 0.00012 * sine(5, t);
                return min(1, min(t / 0.08, (seconds + ringsOn - t) / 0.25))
                        * (sine(hertz, wavering) + 0.2 * sine(2 * hertz, wavering) + 0.06 * sine(3 * hertz, wavering));
            };
        }
    };

    /** The seconds that a note sounds on for after its written length. */
    final double ringsOn;

    Instrument(double ringsOn) {
        this.ringsOn = ringsOn;
    }

    /** The sound of a note of this written length, as a function of the seconds since its start. */
    abstract DoubleUnaryOperator note(double hertz, double seconds);
}
