package dev.kineo.art;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;

/** A mono recording that voices are mixed onto. What runs past its end comes in at its start, so loops have no seam. */
final class Tape {
    private static final int RATE = 32_000;

    private final double[] samples;

    Tape(double seconds) {
        samples = new double[(int) (seconds * RATE)];
    }

    /** Adds a voice, which is a function of the seconds since its start. */
    Tape add(double start, double seconds, double gain, DoubleUnaryOperator voice) {
        for (int i = 0; i < seconds * RATE; i++) {
            double t = (double) i / RATE;
            double edges = Math.min(1, Math.min(t / 0.003, (seconds - t) / 0.03));
            samples[((int) (start * RATE) + i) % samples.length] += gain * edges * voice.applyAsDouble(t);
        }
        return this;
    }

    /** A few fading echoes, for the sound of a room. */
    Tape echo() {
        double[] dry = samples.clone();
        for (int tap = 1; tap <= 9; tap++) {
            int delay = (int) (RATE * 0.047 * Math.pow(tap, 1.2));
            for (int i = 0; i < dry.length; i++) {
                samples[(i + delay) % dry.length] += dry[i] * 0.24 * Math.pow(-0.74, tap);
            }
        }
        return this;
    }

    /** Writes an OGG file through oggenc, with its loudest sample at this share of full scale. */
    void save(Path file, double peak) throws IOException, InterruptedException {
        double gain = peak
                * Short.MAX_VALUE
                / Arrays.stream(samples).map(Math::abs).max().orElseThrow();
        ByteBuffer pcm = ByteBuffer.allocate(2 * samples.length).order(ByteOrder.LITTLE_ENDIAN);
        Arrays.stream(samples).forEach(sample -> pcm.putShort((short) (sample * gain)));
        Files.createDirectories(file.getParent());
        Process encoder = new ProcessBuilder(
                        "oggenc", "-Q", "-r", "-C1", "-R" + RATE, "-q2", "-s1", "-o", file.toString(), "-")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (OutputStream in = encoder.getOutputStream()) {
            in.write(pcm.array());
        }
        if (encoder.waitFor() != 0) {
            throw new IOException("oggenc could not write " + file);
        }
    }
}
