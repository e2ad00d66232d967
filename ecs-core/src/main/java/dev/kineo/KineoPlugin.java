package dev.kineo;

import com.artemis.ArtemisPlugin;
import com.artemis.WorldConfigurationBuilder;
import dev.kineo.game.GamePlugin;
import dev.kineo.time.internal.Systems;

/** Adds all of Kineo but the renderer to an Artemis world. {@code world.getSystem(Kineo.class)} then gives the facade. */
public final class KineoPlugin implements ArtemisPlugin {
    /** With every system. */
    public KineoPlugin() {}

    @Override
    public void setup(WorldConfigurationBuilder builder) {
        builder.dependsOn(GamePlugin.class);
        Systems.add(builder, new Kineo());
    }
}
