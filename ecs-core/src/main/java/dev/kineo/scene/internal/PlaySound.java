package dev.kineo.scene.internal;

import com.artemis.World;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Sound;
import dev.kineo.scene.Value;
import dev.kineo.time.internal.Parts;

/**
 * The effect that plays a sound.
 *
 * @param sound what to play
 * @param volume read live, where 1 is as recorded
 * @param loop whether it plays until it is stopped
 */
public record PlaySound(Sound sound, Value volume, boolean loop) implements Effect {
    @Override
    public void apply(World world, int entity, int owner) {
        Entities entities = Entities.of(world);
        Parts.get(world, Sounds.class).play(entities.node(entity), entities.node(owner), sound, volume, loop);
    }
}
