package dev.kineo.game.internal;

import com.artemis.World;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.load.internal.instance.Instantiator;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Layer;
import dev.kineo.scene.internal.SceneSettings;
import dev.kineo.time.internal.Parts;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A scene that has been visited.
 *
 * @param name its file, from the first scene's folder
 * @param scene what it was made from; null if it has no file
 * @param layer its objects
 * @param firstPlace the first of the places in the document that are kept for its top-level objects
 * @param sharedPlaces for each shared include, the places of its top-level objects by name
 */
public record VisitedScene(
        String name,
        @Nullable SceneDefinition scene,
        Layer layer,
        long firstPlace,
        Map<String, Map<String, Long>> sharedPlaces) {
    /** The name of the scene that a game has before it loads one or goes to one. */
    public static final String BASE = "";

    /** One that has no file: empty, and frozen. */
    public static VisitedScene ofJava(World world, String name, SceneSettings sceneSettings) {
        Entities entities = Entities.of(world);
        Layer layer = entities.newLayer(sceneSettings, node -> false);
        entities.freeze(layer, true);
        return new VisitedScene(name, null, layer, 0, Map.of());
    }
    /** With no objects yet, and frozen. */
    public static VisitedScene open(World world, String name, SceneDefinition scene) {
        Entities entities = Entities.of(world);
        Layer layer = Parts.get(world, Instantiator.class).open(scene);
        entities.freeze(layer, true);
        long firstPlace = entities.reservePlaces(scene.objects().size());
        Map<String, Map<String, Long>> sharedPlaces = new HashMap<>();
        long place = firstPlace;
        for (SceneDefinition.Top top : scene.objects()) {
            if (top.sharedFile() != null) {
                sharedPlaces
                        .computeIfAbsent(top.sharedFile(), unused -> new HashMap<>())
                        .put(top.name(), place);
            }
            place++;
        }
        return new VisitedScene(name, scene, layer, firstPlace, sharedPlaces);
    }
}
