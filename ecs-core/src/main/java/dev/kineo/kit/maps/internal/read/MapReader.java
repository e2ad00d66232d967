package dev.kineo.kit.maps.internal.read;

import dev.kineo.kit.maps.internal.Cells;
import dev.kineo.kit.maps.internal.Grid;
import dev.kineo.kit.maps.internal.IsometricGrid;
import dev.kineo.kit.maps.internal.LayerLook;
import dev.kineo.kit.maps.internal.MapData;
import dev.kineo.kit.maps.internal.MapLayer;
import dev.kineo.kit.maps.internal.OrthogonalGrid;
import dev.kineo.kit.maps.internal.Solidity;
import dev.kineo.kit.maps.internal.StaggeredGrid;
import dev.kineo.kit.maps.internal.Tile;
import dev.kineo.kit.maps.internal.TileContent;
import dev.kineo.kit.maps.internal.TileSolids;
import dev.kineo.kit.maps.internal.Tiles;
import dev.kineo.load.GameFile;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Picture;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Reads a map with its layers. The first fault ends the reading, since Tiled's files have none unless they are damaged. */
public final class MapReader {
    private static final int MOST_ACROSS = Cells.FARTHEST / 2;
    private static final double MOST_PARALLAX = 1_000_000;

    private final GameFile file;
    private final Part map;
    private final boolean infinite;
    private final boolean hexagonal;
    private final Grid grid;

    /** From the places that Tiled gives pictures to the map's corner. */
    private final Vector2d shift;

    private final Tiles tiles;
    private final boolean anySolid;
    private final CellReader cells;
    private final ObjectReader objects;
    private @Nullable TileSolids solids;

    private MapReader(GameFile file) {
        this.file = file;
        map = Part.root(file, "map");
        infinite = map.flag("infinite", false);
        String orientation = map.choice("orientation", "orthogonal", "isometric", "staggered", "hexagonal");
        hexagonal = orientation.equals("hexagonal");
        Grid inTiled = grid(map, orientation);
        grid = infinite ? inTiled.fromFirstCell() : inTiled;
        shift = grid.locate(0, 0).sub(inTiled.locate(0, 0));
        TilesetReader reader = new TilesetReader(orientation.equals("isometric"));
        NavigableMap<Integer, Tileset> tilesets = reader.read(map.parts("tileset", "tilesets"), file);
        tiles = new Tiles(grid, hexagonal, byId(tilesets));
        anySolid = tiles.anySolid();
        cells = new CellReader(tiles);
        objects = new ObjectReader(file, grid, reader, tilesets);
    }

    public static MapData read(GameFile file) {
        return new MapReader(file).read();
    }

    private MapData read() {
        LayerLook top = new LayerLook(
                0,
                0,
                1,
                LayerLook.WHITE,
                true,
                1,
                1,
                map.pixels("parallaxoriginx", 0) + shift.x,
                map.pixels("parallaxoriginy", 0) + shift.y);
        List<MapLayer> layers = layers(map, top, Solidity.UNSTATED, 1);
        int columns = infinite ? cells.columns() : map.integer("width", 0, MOST_ACROSS);
        int rows = infinite ? cells.rows() : map.integer("height", 0, MOST_ACROSS);
        return MapData.of(grid.width(columns, rows), grid.height(columns, rows), hexagonal, layers);
    }

    private static Grid grid(Part map, String orientation) {
        if (orientation.equals("orthogonal")) {
            String order = map.choice("renderorder", "right-down", "right-up", "left-down", "left-up");
            return new OrthogonalGrid(
                    side(map, "tilewidth", 1),
                    side(map, "tileheight", 1),
                    order.startsWith("left"),
                    order.endsWith("up"));
        }
        if (orientation.equals("isometric")) {
            int width = side(map, "tilewidth", 1);
            return new IsometricGrid(
                    width,
                    side(map, "tileheight", 1),
                    Math.floor(map.integer("height", 0, 0, MOST_ACROSS) * (width / 2.0)));
        }
        // Tiled rounds these down to even numbers.
        int width = side(map, "tilewidth", 2) & ~1;
        int height = side(map, "tileheight", 2) & ~1;
        boolean inColumns = map.choice("staggeraxis", "y", "x").equals("x");
        int side = orientation.equals("hexagonal") ? map.integer("hexsidelength", 0, 0, Bitmap.MAX_SIDE) : 0;
        return new StaggeredGrid(
                width,
                height,
                side,
                inColumns,
                map.choice("staggerindex", "odd", "even").equals("even"),
                0);
    }

    private static int side(Part map, String key, int least) {
        return map.integer(key, least, Bitmap.MAX_SIDE);
    }

    /** A tileset ends where the next begins, also if its picture has grown since. */
    private static @Nullable Tile[] byId(NavigableMap<Integer, Tileset> tilesets) {
        Map.Entry<Integer, Tileset> last = tilesets.lastEntry();
        @Nullable
        Tile[] byId = new Tile
                [last == null ? 1 : last.getKey() + last.getValue().tiles().size()];
        tilesets.forEach((first, tileset) -> {
            int end = Objects.requireNonNullElse(tilesets.higherKey(first), byId.length);
            for (int id = first; id < end; id++) {
                byId[id] = tileset.get(id - first);
            }
        });
        return byId;
    }

    private List<MapLayer> layers(Part group, LayerLook outer, Solidity solidity, int depth) {
        return group.layers().stream()
                .map(layer -> layer(layer, outer, SolidReader.ofLayer(layer).within(solidity), depth))
                .toList();
    }

    private MapLayer layer(Part layer, LayerLook outer, Solidity solidity, int depth) {
        String sort = layer instanceof JsonPart
                ? layer.choice("type", "tilelayer", "objectgroup", "imagelayer", "group")
                : layer.sort();
        LayerLook look = look(layer, sort.equals("imagelayer"), outer);
        Picture picture = layer.image()
                .map(image -> TilesetReader.bitmap(image, file))
                .map(bitmap -> Picture.sheet(TilesetReader.nameOf(bitmap), bitmap, 1, 1))
                .orElse(null);
        if (!Set.of("", "normal").contains(layer.text("mode"))) {
            layer.place("mode")
                    .warn(
                            "a layer's blend mode is not shown; set it to Normal in Tiled, and give the layer a blend in the game");
        }
        return new MapLayer(
                layer.integer("id", 0, 0, Integer.MAX_VALUE),
                layer.text("name"),
                layer.place().detached(),
                look,
                sort.equals("tilelayer") ? content(layer, solidity, depth) : null,
                picture,
                layer.flag("repeatx", false),
                layer.flag("repeaty", false),
                objects.read(layer),
                layers(layer, look, solidity, depth + 1));
    }

    private LayerLook look(Part layer, boolean picture, LayerLook outer) {
        int tint = layer.text("tintcolor").isEmpty() ? -1 : layer.color("tintcolor");
        // Before Tiled 0.15 a picture was placed by x and y.
        double x = picture ? layer.pixels("offsetx", layer.pixels("x", 0)) + shift.x : layer.pixels("offsetx", 0);
        double y = picture ? layer.pixels("offsety", layer.pixels("y", 0)) + shift.y : layer.pixels("offsety", 0);
        return new LayerLook(
                x,
                y,
                layer.number("opacity", 1, 0, 1) * (tint >>> 24) / 255,
                multiply(tint, outer.tint()),
                layer.flag("visible", true),
                layer.number("parallaxx", 1, -MOST_PARALLAX, MOST_PARALLAX),
                layer.number("parallaxy", 1, -MOST_PARALLAX, MOST_PARALLAX),
                outer.originX() - outer.x(),
                outer.originY() - outer.y());
    }

    private TileContent content(Part layer, Solidity solidity, int depth) {
        TileContent.Size size = infinite
                ? null
                : new TileContent.Size(layer.integer("width", 0, MOST_ACROSS), layer.integer("height", 0, MOST_ACROSS));
        boolean solid = grid instanceof OrthogonalGrid && (anySolid || Solidity.UNSTATED.isWholeIn(solidity));
        if (solid && solids == null) {
            solids = new TileSolids(tiles);
        }
        return new TileContent(tiles, depth, cells.read(layer, size), size, solidity, solid ? solids : null);
    }

    private static int multiply(int one, int other) {
        return IntStream.of(0, 8, 16)
                .map(at -> (int) Math.round((one >> at & 0xff) * (other >> at & 0xff) / 255.0) << at)
                .sum();
    }
}
