package dev.kineo.audio.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kineo.sound.Audio;
import dev.kineo.sound.PlayOptions;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** A test that listens to a game. */
abstract class LoopbackCase {
    static final PlayOptions LOOP = PlayOptions.DEFAULT.withLoop(true);

    final Loopback loopback = new Loopback();
    final Audio audio = loopback.audio;

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        loopback.close();
    }

    Heard hear(double seconds) {
        return loopback.hear(seconds);
    }

    static void assertLevel(double level, double expected) {
        assertThat(level).isCloseTo(expected, within(0.005 + expected * 0.06));
    }

    static void assertLevels(Heard heard, double at440, double at1000) {
        assertLevel(heard.left(440), at440);
        assertLevel(heard.left(1000), at1000);
    }
}
