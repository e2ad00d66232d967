package dev.kineo;

import com.artemis.ArtemisPlugin;
import com.artemis.BaseSystem;
import com.artemis.WorldConfigurationBuilder;
import dev.kineo.game.Saves;
import dev.kineo.game.Scenes;
import dev.kineo.load.internal.GameLoader;
import dev.kineo.machine.MachinePlugin;
import dev.kineo.machine.internal.controls.LiveControls;
import dev.kineo.time.internal.Parts;
import dev.kineo.time.internal.Systems;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Adds all of Kineo but the renderer to an Artemis world. {@code world.getSystem(Kineo.class)} then gives the facade. */
public final class KineoPlugin implements ArtemisPlugin {
    private final Loading loading;
    private final @Nullable Path folder;
    private final Consumer<Kineo> settings;

    /** With every system. */
    public KineoPlugin() {
        this(List.of());
    }

    /** With modules too. */
    public KineoPlugin(Collection<? extends KineoModule> modules) {
        this(new Loading(), null, kineo -> {});
        loading.add(modules);
    }

    /** The settings are applied before the modules' services are made, and a game's own systems are initialised. */
    KineoPlugin(Loading loading, @Nullable Path folder, Consumer<Kineo> settings) {
        this.loading = loading;
        this.folder = folder;
        this.settings = settings;
    }

    @Override
    public void setup(WorldConfigurationBuilder builder) {
        Modules modules = new Modules(loading.modules());
        builder.dependsOn(MachinePlugin.class);
        Systems.add(builder, new GameWiring(), new Scenes(), new Saves(), new Kineo(modules, game -> {
            Parts.get(game.world(), GameLoader.class).configure(loading.loader(modules, game.pictures()), folder);
            modules.gameControls = LiveControls.of(game.world()).gameNames();
            settings.accept(game);
            modules.install(game);
        }));
        Systems.add(builder, modules.systems.toArray(BaseSystem[]::new));
    }
}
