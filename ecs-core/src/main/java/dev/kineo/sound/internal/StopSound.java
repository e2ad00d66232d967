package dev.kineo.sound.internal;

import com.artemis.World;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Sound;
import dev.kineo.scene.internal.Entities;
import java.util.Objects;

/** The effect that fades a sound out over so many seconds, wherever it plays. */
public record StopSound(Sound sound, double fade) implements Effect {
    public StopSound {
        Objects.requireNonNull(sound, "sound");
        Require.notNegative("seconds", fade);
    }

    @Override
    public void apply(World world, int entity, int owner) {
        Sounds.of(world).stop(Entities.of(world).node(entity), sound, fade);
    }
}
