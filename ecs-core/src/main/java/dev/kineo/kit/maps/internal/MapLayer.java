package dev.kineo.kit.maps.internal;

import dev.kineo.scene.Picture;
import dev.kineo.xml.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A layer of any sort: it has tiles, a picture, objects or further layers. */
public record MapLayer(
        int id,
        String name,
        Place place,
        LayerLook look,
        @Nullable TileContent tiles,
        @Nullable Picture picture,
        boolean repeatsX,
        boolean repeatsY,
        List<PlacedObject> objects,
        List<MapLayer> layers) {}
