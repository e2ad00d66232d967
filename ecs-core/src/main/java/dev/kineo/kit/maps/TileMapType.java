package dev.kineo.kit.maps;

import dev.kineo.kit.maps.internal.read.MapReader;
import dev.kineo.kit.maps.internal.read.Part;
import dev.kineo.load.GameFile;
import dev.kineo.load.ResourceType;
import dev.kineo.load.SceneElement;
import dev.kineo.scene.Filter;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Knows Tiled's files: by their own extensions, or under a general one by what they hold. */
final class TileMapType implements ResourceType<TileMap> {
    /** Tilesets and templates are taken too, to say that they are no maps. */
    private static final Set<String> OF_TILED = Set.of("tmx", "tmj", "tsx", "tsj", "tx", "tj");

    private static final Pattern XML = Pattern.compile("<map\\s[^>]*\\btilewidth\\s*=");
    private static final Pattern JSON =
            Pattern.compile("\"(?:tilewidth|tilesets|infinite|orientation|tilelayer|objectgroup)\"");

    @Override
    public String name() {
        return "tile map";
    }

    @Override
    public Class<TileMap> type() {
        return TileMap.class;
    }

    @Override
    public List<String> extensions() {
        return List.of("tmx", "tmj");
    }

    @Override
    public boolean accepts(GameFile file) {
        if (OF_TILED.contains(file.extension())) {
            return true;
        }
        String head = Part.head(file);
        if (!head.startsWith("{")) {
            return head.startsWith("<") && XML.matcher(head).find();
        }
        try {
            // What tells a map may come after megabytes of cells.
            return file.json().find("tilewidth").isPresent()
                    && file.json().find("layers").isPresent();
        } catch (IllegalArgumentException damaged) {
            return JSON.matcher(head).find();
        }
    }

    @Override
    public TileMap read(String id, GameFile file) {
        return new TileMap(MapReader.read(file), Filter.LINEAR);
    }

    @Override
    public TileMap adjust(TileMap map, SceneElement res) {
        return new TileMap(map.data, res.choice("filter", Filter.LINEAR));
    }
}
