package dev.kineo.kit.maps;

import com.artemis.Component;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.kit.maps.internal.Gid;
import dev.kineo.kit.maps.internal.LayerLook;
import dev.kineo.kit.maps.internal.MapLayer;
import dev.kineo.kit.maps.internal.PlacedObject;
import dev.kineo.scene.Property;
import java.util.IdentityHashMap;
import java.util.List;
import org.joml.Vector2d;

/**
 * Makes the entities of a map that Java has loaded. All its copies share their components, and each of those has a lasting
 * name, so that a load finds it again.
 */
final class MapActors {
    final TileMap map;
    private final Kineo game;
    private final IdentityHashMap<Object, List<Component>> components = new IdentityHashMap<>();

    MapActors(Kineo game, TileMap map, String name) {
        this.game = game;
        this.map = map;
        name(map.data.layers(), "map " + name);
    }

    Actor create(String name) {
        Actor level = game.create().name(name).size(map.width(), map.height()).pivot(0, 0);
        map.data.layers().forEach(layer -> create(layer, level));
        return level;
    }

    private void create(MapLayer layer, Actor parent) {
        LayerLook look = layer.look();
        Actor actor = game.create()
                .parent(parent)
                .at(look.x(), look.y())
                .alpha(look.alpha())
                .color(look.tint())
                .visible(look.visible());
        if (!parent.name().isEmpty() && layer.name().matches("[^/#:]+")) {
            nameIfFree(actor, parent.name() + "/" + layer.name());
        }
        components.getOrDefault(layer, List.of()).forEach(actor::with);
        layer.layers().forEach(inner -> create(inner, actor));
        for (PlacedObject object : layer.objects()) {
            if (object.tile() != null || !object.name().isEmpty()) {
                create(object, game.create().parent(actor).color(look.tint()));
            }
        }
    }

    private void create(PlacedObject object, Actor actor) {
        Vector2d pivot = object.pointAt(object.pivotX(), object.pivotY());
        actor.at(pivot.x, pivot.y)
                .size(object.width(), object.height())
                .pivot(object.pivotX(), object.pivotY())
                .rotation(object.rotation())
                .visible(object.visible())
                .set(Property.FLIP_X, (object.flags() & Gid.FLIP_X) == 0 ? 0 : 1)
                .set(Property.FLIP_Y, (object.flags() & Gid.FLIP_Y) == 0 ? 0 : 1);
        if (map.data.idOf(object).matches("[\\p{L}\\p{M}\\p{N}_.-]+")) {
            nameIfFree(actor, object.name());
        }
        components.getOrDefault(object, List.of()).forEach(actor::with);
    }

    private void nameIfFree(Actor actor, String name) {
        if (game.find(name).isEmpty()) {
            actor.name(name);
        }
    }

    /** Maps of old versions of Tiled, and those of other tools, may number nothing. */
    private void name(List<MapLayer> layers, String path) {
        for (MapLayer layer : layers) {
            String own = path + "/" + layer.name() + "#" + (layer.id() == 0 ? -components.size() : layer.id());
            keep(layer, map.components(layer), own);
            name(layer.layers(), own);
            for (PlacedObject object : layer.objects()) {
                if (object.tile() != null) {
                    keep(
                            object,
                            List.of(map.component(object)),
                            own + "/" + (object.id() == 0 ? -components.size() : object.id()));
                }
            }
        }
    }

    private void keep(Object holder, List<Component> own, String name) {
        components.put(holder, own);
        own.forEach(component ->
                game.saves().named(name + " " + component.getClass().getSimpleName(), component));
    }
}
