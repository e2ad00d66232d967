package dev.kineo;

import com.artemis.ArtemisPlugin;
import com.artemis.BaseSystem;
import com.artemis.Component;
import com.artemis.World;
import com.artemis.WorldConfiguration;
import com.artemis.WorldConfigurationBuilder;
import dev.kineo.action.ActionManager;
import dev.kineo.expr.internal.RandomSource;
import dev.kineo.game.internal.SaveStore;
import dev.kineo.game.internal.state.Registrations;
import dev.kineo.game.internal.state.Shapes;
import dev.kineo.internal.util.Micros;
import dev.kineo.internal.util.Require;
import dev.kineo.load.SectionReader;
import dev.kineo.scene.Value;
import dev.kineo.scene.internal.SceneSettings;
import dev.kineo.scene.internal.artemis.ArtemisAccess;
import dev.kineo.time.InPhase;
import dev.kineo.time.Phase;
import dev.kineo.time.internal.Parts;
import dev.kineo.time.internal.Systems;
import dev.kineo.time.internal.TimedInvocation;
import dev.kineo.xml.LoadException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Describes a game. Each setting is checked at its own call. */
public final class KineoBuilder {
    private final List<Consumer<WorldConfigurationBuilder>> additions = new ArrayList<>();
    private final Map<String, Object> registered = new LinkedHashMap<>();
    private final Loading loading = new Loading();
    private final Map<String, Class<? extends Component>> saved = new LinkedHashMap<>();
    private @Nullable Path folder;
    private Consumer<SaveStore> savePlace = saveStore -> {};
    private int width = 1024;
    private int height = 768;
    private int background;
    private double fixedStep;
    private long seed;
    private boolean stackable = true;
    private boolean firstTick;

    KineoBuilder() {}

    /** The scene's size in pixels, until one is loaded that has its own. By default 1024 by 768. */
    public KineoBuilder size(int width, int height) {
        this.width = Require.atLeast("width", 1, width);
        this.height = Require.atLeast("height", 1, height);
        return this;
    }

    /** The colour behind everything, as {@code 0xrrggbb}. By default black. */
    public KineoBuilder background(int rgb) {
        background = rgb;
        return this;
    }

    /** Adds systems, each in the phase that its {@link InPhase} gives, or else in {@link Phase#GAME}, in this order. */
    public KineoBuilder with(BaseSystem... systems) {
        BaseSystem[] copy = systems.clone();
        additions.add(configuration -> Systems.add(configuration, copy));

        return this;
    }

    /** Adds systems at an Artemis priority; see {@link Phase}. */
    public KineoBuilder with(int priority, BaseSystem... systems) {
        BaseSystem[] copy = systems.clone();
        additions.add(configuration -> configuration.with(priority, copy));

        return this;
    }

    /** Adds modules. Two that claim one name, and one that lacks another which it needs, are refused as the game is built. */
    public KineoBuilder with(KineoModule module, KineoModule... more) {
        return with(List.of(module)).with(List.of(more));
    }

    /** The same from a list, such as all of the kit. */
    public KineoBuilder with(Collection<? extends KineoModule> modules) {
        loading.add(modules);
        return this;
    }

    /** Adds an Artemis plugin. */
    public KineoBuilder with(ArtemisPlugin plugin) {
        additions.add(configuration -> configuration.with(plugin));
        return this;
    }

    /** Makes an object of the game's own fill each field of a system that has its class and Artemis's {@code @Wire}. */
    public KineoBuilder register(Object object) {
        return register(Objects.requireNonNull(object, "object").getClass().getName(), object);
    }

    /** The same for the fields with {@code @Wire(name = name)}, which may be of an interface. */
    public KineoBuilder register(String name, Object object) {
        if (registered.putIfAbsent(Objects.requireNonNull(name, "name"), Objects.requireNonNull(object, "object"))
                != null) {
            throw new IllegalArgumentException(
                    "%s is registered already; give each object a name of its own, with register(name, object)"
                            .formatted(name));
        }
        return this;
    }

    /** Processes the world once for each whole slice of so many seconds, and carries the remainder over, so that a
     * game's own systems too give the same result at any frame rate.
     */
    public KineoBuilder fixedStep(double seconds) {
        if (Require.positive("seconds", seconds) < Micros.toSeconds(1L)) {
            throw new IllegalArgumentException("seconds must be a microsecond or more, but is " + seconds);
        }
        fixedStep = seconds;
        return this;
    }

    /** Seeds the random numbers. By default 0. */
    public KineoBuilder seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** See {@link ActionManager#stackable}. */
    public KineoBuilder stackable(boolean stackable) {
        this.stackable = stackable;
        return this;
    }

    /** See {@link ActionManager#firstTick}. */
    public KineoBuilder firstTick(boolean firstTick) {
        this.firstTick = firstTick;
        return this;
    }

    /**
     * Adds a fragment of the property schema, which describes sections of the game's own.
     *
     * @throws LoadException with every fault of the fragment
     */
    public KineoBuilder schema(Path fragment) {
        loading.extend(fragment);
        return this;
    }

    /** Says what a section of the game's own does. A fragment that describes it must have been added. */
    public KineoBuilder section(String name, SectionReader reader) {
        loading.section(name, reader);
        return this;
    }

    /**
     * Gives a component a lasting name, under which it is saved; see {@link dev.kineo.game.Saves#component}.
     *
     * @throws IllegalArgumentException if it has a field that cannot be saved, or the name is taken
     */
    public KineoBuilder saved(String name, Class<? extends Component> type) {
        Registrations.check(name, type, saved, Shapes.forSaves(Actor.class));
        saved.put(name, type);
        return this;
    }

    /** Lets scenes name any file in this folder. By default they keep to the folder of the first scene loaded. */
    public KineoBuilder folder(Path folder) {
        this.folder = folder;
        return this;
    }

    /** Keeps slots and persistent variables in this folder. By default they live in memory, until a window opens. */
    public KineoBuilder saveFolder(Path saves) {
        Objects.requireNonNull(saves, "saves");
        savePlace = saveStore -> saveStore.use(saves);
        return this;
    }

    /** The same in a folder that depends on the game. The function gets the first scene's id, made safe as a file name. */
    public KineoBuilder saveFolder(Function<String, Path> folders) {
        Objects.requireNonNull(folders, "folders");
        savePlace = saveStore -> saveStore.offer(folders, null);
        return this;
    }

    /** Makes the game, which belongs to the calling thread. A system serves one game, and is refused by a second. */
    public Kineo build() {

        WorldConfigurationBuilder builder = new WorldConfigurationBuilder();
        builder.register(new TimedInvocation()).with(new KineoPlugin(loading, folder, this::applyTo));
        additions.forEach(addition -> addition.accept(builder));

        WorldConfiguration configuration;
        // Artemis sorts every configuration with one static sorter.
        synchronized (KineoBuilder.class) {
            configuration = builder.build();
        }
        registered.forEach(configuration::register);
        List<BaseSystem> used = ArtemisAccess.systemsInUse(configuration);
        if (!used.isEmpty()) {
            throw new IllegalStateException("this %s belongs to a game that has been built; give each game new systems"
                    .formatted(used.get(0).getClass().getSimpleName()));
        }
        return new World(configuration).getSystem(Kineo.class);
    }

    /** Applies a builder's settings before a game's own systems are initialised. */
    private void applyTo(Kineo kineo) {
        World world = kineo.world();
        SceneSettings sceneSettings = new SceneSettings(width, height, background, "", true, Value.of(1));
        kineo.entities.show(List.of(kineo.entities.newLayer(sceneSettings, node -> false)));
        kineo.agenda.clock().fix(fixedStep);

        Parts.get(world, RandomSource.class).begin(seed);
        savePlace.accept(Parts.get(world, SaveStore.class));
        saved.forEach(kineo.saves()::component);
        kineo.actions().stackable(stackable);
        kineo.actions().firstTick(firstTick);
    }
}
