package dev.kineo.game.internal;

import com.artemis.World;
import dev.kineo.load.internal.SceneDefinition;
import dev.kineo.load.internal.Stage;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Layer;
import java.util.HashMap;
import java.util.Map;

/**
 * A scene that has been visited.
 *
 * @param name its file, from the first scene's folder
 * @param scene what it was made from
 * @param layer its objects
 * @param firstPlace the first of the places in the document that are kept for its top-level objects
 * @param sharedPlaces for each shared include, the places of its top-level objects by name
 */
record Room(
        String name, SceneDefinition scene, Layer layer, long firstPlace, Map<String, Map<String, Long>> sharedPlaces) {
    /** With no objects yet, and frozen. */
    static Room open(World world, String name, SceneDefinition scene) {
        Entities entities = Entities.of(world);
        Layer layer = world.getSystem(Stage.class).open(scene);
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
        return new Room(name, scene, layer, firstPlace, sharedPlaces);
    }
}
