package dev.kineo.kit.particles;

import dev.kineo.action.Ease;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/**
 * An easing as a save can hold it.
 *
 * @param name as XML writes it
 * @param samples evenly from start to end, in place of the name, of a curve that Java gave
 */
record Easing(String name, List<Double> samples) {
    private static final int SAMPLES = 129;

    Easing {
        samples = List.copyOf(samples);
        if (samples.size() < 2 && Ease.parse(name).isEmpty()) {
            throw new IllegalArgumentException("there is no easing " + name);
        }
    }

    static Easing of(Ease ease) {
        return Ease.parse(ease.toString()).isPresent()
                ? new Easing(ease.toString(), List.of())
                : new Easing(
                        "",
                        IntStream.range(0, SAMPLES)
                                .mapToObj(i -> ease.at(i / (SAMPLES - 1.0)))
                                .toList());
    }

    DoubleUnaryOperator curve() {
        if (samples.size() < 2) {
            return Ease.parse(name).orElseThrow()::at;
        }
        return progress -> {
            double place = progress * (samples.size() - 1);
            int before = Math.min((int) place, samples.size() - 2);
            return samples.get(before) + (samples.get(before + 1) - samples.get(before)) * (place - before);
        };
    }
}
