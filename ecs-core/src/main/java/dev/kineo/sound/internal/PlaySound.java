package dev.kineo.sound.internal;

import com.artemis.World;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Sound;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.Entities;
import dev.kineo.sound.Bus;
import dev.kineo.sound.PlayOptions;
import java.util.Objects;

/**
 * The effect that plays a sound. Its volume, pitch and pan are read for as long as it plays. The names of its components
 * are in saves, and older ones have only the first three.
 *
 * @param fade the seconds that it takes to fade in
 */
public record PlaySound(Sound sound, Value volume, boolean loop, Value pitch, Value pan, double fade, Bus bus)
        implements Effect {
    public PlaySound {
        Objects.requireNonNull(sound, "sound");
        pitch = Objects.requireNonNullElse(pitch, Value.of(1));
        pan = Objects.requireNonNullElse(pan, Value.of(0));
        Require.notNegative("fade", fade);
        bus = Objects.requireNonNullElse(bus, Bus.EFFECTS);
    }

    public static PlaySound of(Sound sound, PlayOptions options) {
        return new PlaySound(
                sound,
                Value.of(options.volume()),
                options.loop(),
                Value.of(options.pitch()),
                Value.of(options.pan()),
                options.fadeIn(),
                options.bus());
    }

    public PlaySound withoutFade() {
        return new PlaySound(sound, volume, loop, pitch, pan, 0, bus);
    }

    @Override
    public void apply(World world, int entity, int owner) {
        Entities entities = Entities.of(world);
        Sounds.of(world).play(entities.node(entity), entities.node(owner), this);
    }
}
