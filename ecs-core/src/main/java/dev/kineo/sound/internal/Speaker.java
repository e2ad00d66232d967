package dev.kineo.sound.internal;

import java.util.function.Predicate;

/** Makes the noise. Each frame it also matches what it loops to {@link Soundtrack#loops}, and reads the levels. */
public interface Speaker {
    void playOnce(Voice voice);

    /** Fades some voices out over so many seconds. */
    void stop(Predicate<Voice> which, double fade);
}
