package dev.kineo.game.internal;

import com.artemis.World;
import dev.kineo.game.Preferences;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.scene.Effect;
import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Layer;
import dev.kineo.sound.Bus;
import dev.kineo.sound.internal.BusVolume;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The volume that the scenes give each bus: that of the topmost shown scene that gives one, or else of the game's first.
 * So a pause menu leaves the music as loud as it was. It follows from what is shown, so it is in no save.
 */
public final class SceneBuses implements ToDoubleFunction<Bus> {
    private final Map<Bus, Given> given = new EnumMap<>(Bus.class);

    /** A volume keeps its last number where its variables cannot be seen. */
    private final Map<BusVolume, Double> lastRead = new WeakHashMap<>();

    private final Preferences preferences;
    private final World world;
    private final Entities entities;
    private final Director director;
    private final Instantiator instantiator;
    private List<Layer> shown = List.of();

    public SceneBuses(World world, Entities entities, Director director, Instantiator instantiator) {
        this.world = world;
        preferences = Preferences.of(world);
        this.entities = entities;
        this.director = director;
        this.instantiator = instantiator;
    }

    @Override
    public double applyAsDouble(Bus bus) {
        return ofScenes(bus) * preferences.volume(bus);
    }

    private double ofScenes(Bus bus) {
        if (!shown.equals(entities.shown())) {
            look();
        }
        Given source = given.get(bus);
        if (source == null) {
            return 1;
        }
        if (source.isOwn || source.volume.readableElsewhere().test(world)) {
            lastRead.put(source.volume, Math.max(0, source.volume.volume().get(world, Target.NONE)));
        }
        return lastRead.getOrDefault(source.volume, 1.0);
    }

    private void look() {
        shown = entities.shown();
        given.clear();
        take(director.firstScene(), false);
        for (Layer layer : shown) {
            Instantiator.SceneInstance instance = instantiator.sceneInstanceOf(layer);
            take(instance == null ? null : instance.scene(), layer == entities.current());
        }
    }

    private void take(@Nullable SceneDefinition scene, boolean isCurrent) {
        for (Effect effect : scene == null ? List.<Effect>of() : scene.effects()) {
            if (effect instanceof BusVolume volume) {
                given.put(volume.bus(), new Given(volume, isCurrent));
            }
        }
    }

    private record Given(BusVolume volume, boolean isOwn) {}
}
