package dev.kineo.sound.internal;

import com.artemis.World;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Value;
import dev.kineo.sound.Bus;
import java.util.function.Predicate;

/**
 * What a scene's {@code bus} element says. It is looked up among the scene's effects, so applying it does nothing.
 *
 * @param readableElsewhere whether the volume can be worked out in the current scene, if that is another
 */
public record BusVolume(Bus bus, Value volume, Predicate<World> readableElsewhere) implements Effect {
    @Override
    public void apply(World world, int entity, int owner) {}
}
