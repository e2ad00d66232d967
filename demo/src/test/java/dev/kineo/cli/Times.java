package dev.kineo.cli;

import java.util.Arrays;
import java.util.Locale;

/** What the programs that measure a delay print. */
public final class Times {
    private Times() {}

    public static String summary(double[] millis) {
        double[] sorted = Arrays.stream(millis).sorted().toArray();
        return String.format(
                Locale.ROOT,
                "first %.0f ms, median %.0f ms, slowest %.0f ms of %d",
                millis[0],
                sorted[sorted.length / 2],
                sorted[sorted.length - 1],
                sorted.length);
    }
}
