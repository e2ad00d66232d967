package dev.kineo.sound.internal;

import dev.kineo.sound.Bus;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a {@link Speaker} reads of its game. Nothing here changes how the game plays. */
public interface Soundtrack {
    /** A speaker also gets what was played at this very time, because a scene is loaded before its window opens. */
    void attach(@Nullable Speaker speaker);

    /** The loops of all scenes, and the music. */
    List<Voice> loops();

    /** A loop waits while its scene is left. */
    boolean isHeard(Voice voice);

    /** Works out a voice's volume, pitch and pan as they are just now. */
    void readLevels(Voice voice);

    /** What multiplies the volume of every voice on a bus just now. */
    double volumeThrough(Bus bus);
}
