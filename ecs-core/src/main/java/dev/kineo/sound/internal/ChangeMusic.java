package dev.kineo.sound.internal;

import com.artemis.World;
import dev.kineo.internal.util.Require;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Sound;
import org.jspecify.annotations.Nullable;

/** The effect that cross-fades to a music, or to none, over so many seconds. */
public record ChangeMusic(@Nullable Sound music, double fade) implements Effect {
    public ChangeMusic {
        Require.notNegative("seconds", fade);
    }

    @Override
    public void apply(World world, int entity, int owner) {
        Sounds.of(world).music(music, fade);
    }
}
