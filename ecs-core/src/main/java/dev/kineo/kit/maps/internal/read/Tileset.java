package dev.kineo.kit.maps.internal.read;

import dev.kineo.kit.maps.internal.MapProperty;
import dev.kineo.kit.maps.internal.Tile;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A tileset that has been read.
 *
 * @param tiles by their ids within it, with nulls for gaps
 * @param notes what some of them give the objects that show them
 */
record Tileset(List<@Nullable Tile> tiles, Map<Integer, Notes> notes) {
    @Nullable
    Tile get(int id) {
        return id >= 0 && id < tiles.size() ? tiles.get(id) : null;
    }

    /** A tile's class and properties. */
    record Notes(String type, List<MapProperty> properties) {
        static final Notes NONE = new Notes("", List.of());
    }
}
