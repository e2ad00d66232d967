package dev.kineo.kit.maps;

import com.artemis.Component;
import dev.kineo.kit.maps.internal.LayerLook;
import dev.kineo.kit.maps.internal.MapData;
import dev.kineo.kit.maps.internal.MapLayer;
import dev.kineo.kit.maps.internal.PictureLayer;
import dev.kineo.kit.maps.internal.PlacedObject;
import dev.kineo.kit.maps.internal.TileObject;
import dev.kineo.load.Prefab;
import dev.kineo.load.PrefabObject;
import dev.kineo.scene.Filter;
import dev.kineo.scene.Parallax;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A map as Tiled has saved it. It never changes, so any number of objects can show it. */
public final class TileMap implements Prefab {
    final MapData data;
    private final Filter filter;

    TileMap(MapData data, Filter filter) {
        this.data = data;
        this.filter = filter;
    }

    /** In pixels; for a map in chunks, from cell 0,0 to the right edge of the furthest one. */
    public double width() {
        return data.width();
    }

    /** Likewise. */
    public double height() {
        return data.height();
    }

    /** The objects of a layer such as {@code actors} or {@code GROUP/actors}, in the order of drawing. */
    public List<MapObject> objects(String layer) {
        Map<String, MapLayer> layers = data.layersByPath();
        MapLayer found = layers.get(layer);
        if (found == null) {
            throw new IllegalArgumentException(
                    "the map has no layer \"%s\"; use one of %s".formatted(layer, layers.keySet()));
        }
        return List.copyOf(found.objects());
    }

    @Override
    public void build(PrefabObject object) {
        object.set("w", width()).set("h", height()).set("px", 0).set("py", 0);
        data.layers().forEach(layer -> new MapPrefab(this).add(layer, object));
    }

    /** New components for the entity of a layer. */
    List<Component> components(MapLayer layer) {
        List<Component> components = new ArrayList<>();
        if (layer.tiles() != null) {
            components.add(new TileLayer(layer.tiles(), filter));
        }
        if (layer.picture() != null) {
            components.add(new PictureLayer(layer.picture().withFilter(filter), layer.repeatsX(), layer.repeatsY()));
        }
        LayerLook look = layer.look();
        if (look.parallaxX() != 1 || look.parallaxY() != 1) {
            components.add(new Parallax(look.parallaxX(), look.parallaxY(), look.originX(), look.originY()));
        }
        return components;
    }

    /** A new component that shows an object's tile. */
    TileObject component(PlacedObject object) {
        return new TileObject(Objects.requireNonNull(object.tile()), object.flags(), data.hexagonal(), filter);
    }
}
