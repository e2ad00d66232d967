package dev.kineo.kit.maps;

import com.artemis.ComponentMapper;
import dev.kineo.Actor;
import dev.kineo.Kineo;
import dev.kineo.ModuleContext;
import dev.kineo.draw.Surface;
import dev.kineo.expr.Dependency;
import dev.kineo.kit.maps.internal.Cells;
import dev.kineo.kit.maps.internal.Gid;
import dev.kineo.kit.maps.internal.Grid;
import dev.kineo.kit.maps.internal.PictureLayer;
import dev.kineo.kit.maps.internal.TileContent;
import dev.kineo.kit.maps.internal.TileEdits;
import dev.kineo.kit.maps.internal.TileObject;
import dev.kineo.kit.maps.internal.TilePainter;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Filter;
import dev.kineo.scene.Property;
import dev.kineo.scene.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntConsumer;

/**
 * The tile maps of one game, which {@code kineo.service(TileMaps.class)} gives. A layer is an entity with a {@link
 * TileLayer}, and any other is refused.
 */
public final class TileMaps {
    private final ModuleContext context;
    private final Kineo game;
    private final ComponentMapper<TileLayer> layers;
    private final ComponentMapper<TileEdits> edits;
    private final Dependency tiles;
    private final TilePainter painter = new TilePainter();
    private final List<IntConsumer> listeners = new ArrayList<>();
    private final Map<Loaded, MapActors> loaded = new HashMap<>();

    TileMaps(ModuleContext context) {
        this.context = context;
        game = context.game();
        layers = game.world().getMapper(TileLayer.class);
        edits = game.world().getMapper(TileEdits.class);
        tiles = context.dependency();
    }

    /**
     * Reads a map for {@link #create}, once for each file and filter. A game that saves such a map must have read it before it
     * loads that save, which finds it by the file's name, or among files of one name by the order in which they were read.
     *
     * @throws dev.kineo.xml.LoadException with the fault of the map, or of a file that it names
     */
    public TileMap load(Path file, Filter filter) {
        Loaded key = new Loaded(file.toAbsolutePath().normalize(), filter);
        MapActors maker = loaded.get(key);
        if (maker == null) {
            long earlier = loaded.keySet().stream()
                    .filter(other -> Objects.equals(other.file.getFileName(), file.getFileName()))
                    .count();
            maker = new MapActors(
                    game,
                    new TileMap(game.resource(file, TileMap.class).data, filter),
                    file.getFileName() + (earlier == 0 ? "" : " " + earlier));
            loaded.put(key, maker);
        }
        return maker.map;
    }

    /**
     * Makes an entity of a given name that shows a map from {@link #load}, with its layers, tile objects and named shapes
     * under it. Kinds come with scenes, so {@link TileMap#objects} is the way to make more of an object's class.
     */
    public Actor create(String name, TileMap map) {
        return loaded.values().stream()
                .filter(maker -> maker.map == map)
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException("this map was not read for this game; get it from TileMaps.load"))
                .create(name);
    }

    /** Tiled's global id, without flips, of the tile whose cell holds a point so many pixels from the map's corner; or 0. */
    public int tile(Actor layer, double x, double y) {
        TileContent content = contentOf(layer.id());
        double across = x - offset(layer, content, Property.X);
        double down = y - offset(layer, content, Property.Y);
        Grid grid = content.tiles.grid;
        int cell = content.cell(editsOf(layer.id()), grid.columnAt(across, down), grid.rowAt(across, down));
        return content.tiles.get(cell) == null || Double.isNaN(x + y) ? 0 : Gid.id(cell);
    }

    /** Changes the cell at such a point to a tile, or with 0 to none. Beyond the edge of a finite map it does nothing. */
    public void setTile(Actor layer, double x, double y, int tile) {
        int entity = layer.id();
        TileContent content = contentOf(entity);
        if (tile != 0 && (tile != Gid.id(tile) || content.tiles.get(tile) == null)) {
            throw new IllegalArgumentException(
                    "no tileset of the map has the tile %s; use 0 for none, or a global id from 1 to %s"
                            .formatted(tile, content.tiles.last()));
        }
        double across = x - offset(layer, content, Property.X);
        double down = y - offset(layer, content, Property.Y);
        int column = content.tiles.grid.columnAt(across, down);
        int row = content.tiles.grid.rowAt(across, down);
        int before = content.cell(editsOf(entity), column, row);
        if (!Double.isNaN(x + y) && content.holds(column, row) && tile != (Gid.id(before) == 0 ? 0 : before)) {
            Cells changed = editsOf(entity).with(column, row, tile == 0 ? TileContent.EMPTIED : tile);
            layer.add(TileEdits.class).cells = changed;
            listeners.forEach(listener -> listener.accept(entity));
            tiles.changed();
        }
    }

    /** Tells a listener the entity of each layer in which a cell is changed, at once. A load or a restore tells it nothing. */
    public void onChange(IntConsumer listener) {
        listeners.add(listener);
    }

    /** Whether any tile could be solid in a layer, now or after a change. Only those of orthogonal maps can. */
    public boolean canBeSolid(int layer) {
        return contentOf(layer).canBeSolid();
    }

    /** Sets a rectangle to one of a layer's own space that holds all its tiles and their solid shapes, and returns it. */
    public Bounds bounds(int layer, Bounds dest) {
        return contentOf(layer).bounds(editsOf(layer), dest);
    }

    /** Visits, row by row, the solid shapes whose bounds meet a rectangle of a layer's own space. It allocates nothing. */
    public void solids(int layer, double left, double top, double right, double bottom, SolidVisitor visitor) {
        contentOf(layer).solids(editsOf(layer), left, top, right, bottom, visitor);
    }

    /** The function of expressions, for which what is gone or is no layer has no tiles. */
    double read(int layer, double x, double y) {
        tiles.read();
        return layer != Target.NONE && layers.has(layer) ? tile(game.actor(layer), x, y) : 0;
    }

    void paint(TileLayer layer, Surface surface) {
        if (layer.content != null) {
            painter.layer(layer.content, editsOf(surface.entity()), layer.filter, timeOf(surface), surface);
        }
    }

    void paint(TileObject object, Surface surface) {
        object.paint(painter, game.world(), timeOf(surface), surface);
    }

    void paint(PictureLayer layer, Surface surface) {
        layer.paint(painter, surface);
    }

    /** In whole milliseconds. */
    private long timeOf(Surface surface) {
        return Math.round(context.time(game.actor(surface.entity())) * 1e6) / 1000;
    }

    /** How far a layer is from its map's corner just now, with the groups that it is in. */
    private static double offset(Actor layer, TileContent content, Property axis) {
        double offset = 0;
        Actor link = layer;
        for (int level = 0;
                level < content.depth && link != null;
                level++, link = link.parent().orElse(null)) {
            offset += link.get(axis);
        }
        return offset;
    }

    private TileContent contentOf(int entity) {
        TileContent content = layers.has(entity) ? layers.get(entity).content : null;
        if (content == null) {
            throw new IllegalArgumentException(
                    game.actor(entity) + " is not a tile layer; name one of a map's, as in level/ground");
        }
        return content;
    }

    private Cells editsOf(int entity) {
        Cells cells = edits.has(entity) ? edits.get(entity).cells : null;
        return cells == null ? Cells.NONE : cells;
    }

    private record Loaded(Path file, Filter filter) {}
}
