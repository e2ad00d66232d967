package dev.kineo.window;

import static org.assertj.core.api.Assertions.*;

import org.junit.jupiter.api.Test;

class FrameClockTest {
    private long millis;
    private final FrameClock clock = new FrameClock(() -> millis * 1_000_000, 0.25);

    @Test
    void timeBeforeTheFirstFrameDoesNotCount() {
        millis += 5000;
        assertThat(clock.tick()).isZero();
        millis += 16;
        assertThat(clock.tick()).isEqualTo(0.016);
    }

    @Test
    void aStallCountsAsTheLongestStep() {
        clock.tick();
        millis += 60_000;
        assertThat(clock.tick()).isEqualTo(0.25);
    }

    @Test
    void loadingInsideAFrameDoesNotCount() {
        clock.tick();
        millis += 200;
        clock.skipLoading();
        millis += 16;
        assertThat(clock.tick()).isEqualTo(0.016);
    }
}
