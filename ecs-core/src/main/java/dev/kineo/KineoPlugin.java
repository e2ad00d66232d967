package dev.kineo;

import com.artemis.ArtemisPlugin;
import com.artemis.WorldConfigurationBuilder;
import dev.kineo.game.Saves;
import dev.kineo.game.Scenes;
import dev.kineo.game.internal.ChangeQueue;
import dev.kineo.game.internal.Director;
import dev.kineo.game.internal.SaveStore;
import dev.kineo.game.internal.SavedGames;
import dev.kineo.game.internal.checkpoint.Checkpoints;
import dev.kineo.game.internal.state.Registrations;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.machine.MachinePlugin;
import dev.kineo.time.internal.Systems;

/** Adds all of Kineo but the renderer to an Artemis world. {@code world.getSystem(Kineo.class)} then gives the facade. */
public final class KineoPlugin implements ArtemisPlugin {
    /** With every system. */
    public KineoPlugin() {}

    @Override
    public void setup(WorldConfigurationBuilder builder) {
        builder.dependsOn(MachinePlugin.class);
        Systems.add(builder, new Instantiator(), new Director(), new ChangeQueue(), new SaveStore(), new SavedGames());
        Systems.add(
                builder, new Registrations(Actor.class, (world, node) -> Actor.of(world.getSystem(Kineo.class), node)));
        Systems.add(builder, new Checkpoints(), new Scenes(), new Saves(), new Kineo());
    }
}
