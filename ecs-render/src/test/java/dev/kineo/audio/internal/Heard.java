package dev.kineo.audio.internal;

/** Some stereo sound, and measures of it. */
final class Heard {
    private final float[] samples;

    Heard(float[] samples) {
        this.samples = samples;
    }

    /** The amplitude at one frequency, on the left. A gap or a jump in a tone lowers it. */
    double left(double hertz) {
        return level(0, hertz);
    }

    double right(double hertz) {
        return level(1, hertz);
    }

    double peak() {
        double peak = 0;
        for (float sample : samples) {
            peak = Math.max(peak, Math.abs(sample));
        }
        return peak;
    }

    /** The largest difference between two samples in a row. */
    double largestJump() {
        double jump = 0;
        for (int i = 2; i < samples.length; i++) {
            jump = Math.max(jump, Math.abs(samples[i] - samples[i - 2]));
        }
        return jump;
    }

    private double level(int channel, double hertz) {
        double sine = 0;
        double cosine = 0;
        int frames = samples.length / 2;
        for (int i = 0; i < frames; i++) {
            sine += samples[2 * i + channel] * Math.sin(2 * Math.PI * hertz * i / Loopback.RATE);
            cosine += samples[2 * i + channel] * Math.cos(2 * Math.PI * hertz * i / Loopback.RATE);
        }
        return 2 * Math.hypot(sine, cosine) / frames;
    }
}
