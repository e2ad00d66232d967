package dev.kineo.game;

import com.artemis.ArtemisPlugin;
import com.artemis.WorldConfigurationBuilder;
import dev.kineo.game.internal.Changes;
import dev.kineo.game.internal.Director;
import dev.kineo.game.internal.SavedGames;
import dev.kineo.game.internal.Shelf;
import dev.kineo.load.internal.Stage;
import dev.kineo.machine.MachinePlugin;
import dev.kineo.time.internal.Systems;

/** Adds scene files, changes of scene and saves to an Artemis world. {@code KineoPlugin} includes it, and sets it up. */
public final class GamePlugin implements ArtemisPlugin {
    /** With all that they need. */
    public GamePlugin() {}

    @Override
    public void setup(WorldConfigurationBuilder builder) {
        builder.dependsOn(MachinePlugin.class);
        Systems.add(builder, new Stage(), new Director(), new Changes(), new Shelf(), new SavedGames());
        Systems.add(builder, new Scenes(), new Saves());
    }
}
