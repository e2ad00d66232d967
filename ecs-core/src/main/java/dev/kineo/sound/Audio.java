package dev.kineo.sound;

import com.artemis.World;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.Sound;
import dev.kineo.sound.internal.PlaySound;
import dev.kineo.sound.internal.Sounds;
import java.util.Objects;
import java.util.Optional;

/** A game's sounds, its music and its buses. Times are in seconds. */
public final class Audio {
    private final Sounds sounds;

    private Audio(Sounds sounds) {
        this.sounds = sounds;
    }

    /** That of a game's world, as {@code kineo.audio()} is. */
    public static Audio of(World world) {
        return new Audio(Sounds.of(world));
    }

    /** Plays a sound once, as recorded. */
    @CanIgnoreReturnValue
    public SoundHandle play(Sound sound) {
        return play(sound, PlayOptions.DEFAULT);
    }

    /** Plays a sound. A loop that is started here plays beside any other of the same sound, since each has its handle. */
    @CanIgnoreReturnValue
    public SoundHandle play(Sound sound, PlayOptions options) {
        return sounds.playWithHandle(PlaySound.of(sound, options));
    }

    /** Fades a sound out, wherever it was started. */
    public void stop(Sound sound, double seconds) {
        sounds.stop(null, Objects.requireNonNull(sound, "sound"), Require.notNegative("seconds", seconds));
    }

    /**
     * Cross-fades to a music, which loops through changes of scene and pauses. Asking for the file that is playing
     * changes nothing.
     */
    public void playMusic(Sound music, double seconds) {
        sounds.music(Objects.requireNonNull(music, "music"), Require.notNegative("seconds", seconds));
    }

    /** Fades the music out. */
    public void stopMusic(double seconds) {
        sounds.music(null, Require.notNegative("seconds", seconds));
    }

    /** The music that plays, or is fading in. */
    public Optional<Sound> music() {
        return Optional.ofNullable(sounds.music());
    }

    /**
     * Sets a bus's volume, which multiplies any that a scene gives it. Like the master volume it is the player's setting,
     * and a load leaves it as it is.
     */
    public void volume(Bus bus, double volume) {
        sounds.volume(bus, Require.notNegative("volume", volume));
    }

    /** What {@link #volume(Bus, double)} has set; 1 at first. */
    public double volume(Bus bus) {
        return sounds.volume(bus);
    }
}
