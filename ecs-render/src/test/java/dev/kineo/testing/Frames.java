package dev.kineo.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kineo.window.Window;
import java.time.Duration;
import java.time.Instant;
import java.util.function.BooleanSupplier;

/** Plays a real window for a test. */
public final class Frames {
    private Frames() {}

    /** Plays at least one frame, and more until a condition holds. Fails if the game ends, or that takes too long. */
    public static void until(Window window, BooleanSupplier condition) {
        Instant limit = Instant.now().plus(Duration.ofMinutes(1));
        do {
            assertThat(window.frame()).isTrue();
            assertThat(Instant.now()).as("the wait for the window").isBefore(limit);
        } while (!condition.getAsBoolean());
    }
}
