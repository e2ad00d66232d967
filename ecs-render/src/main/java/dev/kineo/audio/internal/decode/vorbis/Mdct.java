package dev.kineo.audio.internal.decode.vorbis;

/**
 * The inverse modified discrete cosine transform for blocks of one size. It is a cosine transform of type IV, unfolded;
 * and that is a Fourier transform of a quarter of the size, between two turns of each value.
 */
final class Mdct {
    final int size;

    /** The rising half of the window. */
    final float[] slope;

    private final int lines;
    private final Turns before;
    private final Turns after;
    private final Turns roots;
    private final float[] real;
    private final float[] imaginary;
    private final float[] folded;

    Mdct(int size) {
        this.size = size;
        lines = size / 2;
        int points = size / 4;
        before = new Turns(points, Math.PI / lines, 0.25);
        after = new Turns(points, Math.PI / lines, 0);
        roots = new Turns(points / 2, 2 * Math.PI / points, 0);
        real = new float[points];
        imaginary = new float[points];
        folded = new float[lines];
        slope = new float[lines];
        for (int i = 0; i < lines; i++) {
            double sine = Math.sin((i + 0.5) / lines * Math.PI / 2);
            slope[i] = (float) Math.sin(sine * sine * Math.PI / 2);
        }
    }

    /** Turns the spectrum in the first half of a block into the samples of all of it. */
    void invert(float[] block) {
        int unusedBits = Integer.numberOfLeadingZeros(real.length - 1);
        for (int i = 0; i < real.length; i++) {
            int reversed = Integer.reverse(i) >>> unusedBits;
            real[reversed] = before.real(i, block[2 * i], block[lines - 1 - 2 * i]);
            imaginary[reversed] = before.imaginary(i, block[2 * i], block[lines - 1 - 2 * i]);
        }
        fourier();
        for (int i = 0; i < real.length; i++) {
            folded[2 * i] = after.real(i, real[i], imaginary[i]);
            folded[lines - 1 - 2 * i] = -after.imaginary(i, real[i], imaginary[i]);
        }
        for (int i = 0; i < size; i++) {
            int at = i + lines / 2;
            block[i] = at < lines ? folded[at] : -folded[at < size ? size - 1 - at : at - size];
        }
    }

    /** In place, from values in bit-reversed order. */
    private void fourier() {
        for (int half = 1; half < real.length; half *= 2) {
            int stride = real.length / (2 * half);
            for (int start = 0; start < real.length; start += 2 * half) {
                for (int i = 0; i < half; i++) {
                    int even = start + i;
                    int odd = even + half;
                    float turnedReal = roots.real(i * stride, real[odd], imaginary[odd]);
                    float turnedImaginary = roots.imaginary(i * stride, real[odd], imaginary[odd]);
                    real[odd] = real[even] - turnedReal;
                    imaginary[odd] = imaginary[even] - turnedImaginary;
                    real[even] += turnedReal;
                    imaginary[even] += turnedImaginary;
                }
            }
        }
    }

    /** Turns complex numbers clockwise, by evenly spaced angles. */
    private static final class Turns {
        private final float[] cosines;
        private final float[] sines;

        Turns(int count, double step, double offset) {
            cosines = new float[count];
            sines = new float[count];
            for (int i = 0; i < count; i++) {
                cosines[i] = (float) Math.cos((i + offset) * step);
                sines[i] = (float) Math.sin((i + offset) * step);
            }
        }

        float real(int turn, float x, float y) {
            return x * cosines[turn] + y * sines[turn];
        }

        float imaginary(int turn, float x, float y) {
            return y * cosines[turn] - x * sines[turn];
        }
    }
}
