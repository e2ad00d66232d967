package dev.kineo.sound.internal;

import com.artemis.World;
import dev.kineo.scene.Sound;
import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.Node;
import dev.kineo.sound.Bus;
import org.jspecify.annotations.Nullable;

/** One playing of a sound. */
public final class Voice {
    private static final double HIGHEST_PITCH = 8;

    private final PlaySound play;
    private final @Nullable Node owner;

    /** Null for the music, which belongs to no scene. */
    private @Nullable Layer layer;

    private double volume;
    private double pitch = 1;
    private double pan;
    private double volumeFade;

    /** Null unless Java has asked for one. Its levels are then the handle's to set, and are not read again. */
    @Nullable
    VoiceHandle handle;

    long began;
    long serial;

    /** For a voice with a handle: the seconds of its file that had been played at a time of the clock. */
    double played;

    long playedAt;

    public Voice(PlaySound play, @Nullable Node owner, @Nullable Layer layer) {
        this.play = play;
        this.owner = owner;
        this.layer = layer;
    }

    /** What started it. */
    public PlaySound play() {
        return play;
    }

    public Sound sound() {
        return play.sound();
    }

    public Bus bus() {
        return play.bus();
    }

    public boolean isLoop() {
        return play.loop();
    }

    public @Nullable Node owner() {
        return owner;
    }

    public @Nullable Layer layer() {
        return layer;
    }

    public @Nullable VoiceHandle handle() {
        return handle;
    }

    /** Lets a loop play on in another scene. */
    public void moveTo(Layer other) {
        layer = other;
    }

    /** As it was last read, like the pitch and the pan. */
    public double volume() {
        return volume;
    }

    public double pitch() {
        return pitch;
    }

    public double pan() {
        return pan;
    }

    /** The seconds that it takes to fade in. */
    public double fadeIn() {
        return play.fade();
    }

    /** The seconds that it is to take to reach its volume. */
    public double volumeFade() {
        return volumeFade;
    }

    public void levels(double volume, double pitch, double pan) {
        this.volume = Math.max(0, volume);
        this.pitch = Math.max(1 / HIGHEST_PITCH, Math.min(HIGHEST_PITCH, pitch));
        this.pan = Math.max(-1, Math.min(1, pan));
    }

    void fadeTo(double volume, double seconds) {
        this.volume = volume;
        volumeFade = seconds;
    }

    /** It keeps its last levels once its owner is gone. */
    void readLevels(World world) {
        if (handle == null && (owner == null || (owner.isAlive() && !owner.isFrozen()))) {
            int entity = owner == null ? Target.NONE : owner.entity();
            levels(
                    play.volume().get(world, entity),
                    play.pitch().get(world, entity),
                    play.pan().get(world, entity));
        }
    }
}
