package dev.kineo;

import com.artemis.ArtemisPlugin;
import com.artemis.WorldConfigurationBuilder;
import dev.kineo.game.Saves;
import dev.kineo.game.Scenes;
import dev.kineo.machine.MachinePlugin;
import dev.kineo.time.internal.Systems;
import java.util.function.Consumer;

/** Adds all of Kineo but the renderer to an Artemis world. {@code world.getSystem(Kineo.class)} then gives the facade. */
public final class KineoPlugin implements ArtemisPlugin {
    private final Consumer<Kineo> settings;

    /** With every system. */
    public KineoPlugin() {
        this(kineo -> {});
    }

    /** The settings are applied before a game's own systems are initialised. */
    KineoPlugin(Consumer<Kineo> settings) {
        this.settings = settings;
    }

    @Override
    public void setup(WorldConfigurationBuilder builder) {
        builder.dependsOn(MachinePlugin.class);
        Systems.add(builder, new GameWiring(), new Scenes(), new Saves(), new Kineo(settings));
    }
}
