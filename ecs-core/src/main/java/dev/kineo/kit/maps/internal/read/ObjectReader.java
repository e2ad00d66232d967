package dev.kineo.kit.maps.internal.read;

import dev.kineo.kit.maps.internal.Figure;
import dev.kineo.kit.maps.internal.Gid;
import dev.kineo.kit.maps.internal.Grid;
import dev.kineo.kit.maps.internal.IsometricGrid;
import dev.kineo.kit.maps.internal.MapProperty;
import dev.kineo.kit.maps.internal.PlacedObject;
import dev.kineo.kit.maps.internal.Tile;
import dev.kineo.load.GameFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/** Reads the objects of one map, and each of its templates once. */
final class ObjectReader {
    private static final double[] NO_POINTS = {};

    private final Map<Path, Source> templates = new HashMap<>();
    private final GameFile file;
    private final Grid grid;
    private final TilesetReader reader;
    private final NavigableMap<Integer, Tileset> tilesets;

    ObjectReader(GameFile file, Grid grid, TilesetReader reader, NavigableMap<Integer, Tileset> tilesets) {
        this.file = file;
        this.grid = grid;
        this.reader = reader;
        this.tilesets = tilesets;
    }

    /** Those of a layer, in the order of drawing. */
    List<PlacedObject> read(Part layer) {
        List<PlacedObject> objects = new ArrayList<>(
                layer.parts("object", "objects").stream().map(this::object).toList());
        if (layer.choice("draworder", "topdown", "index").equals("topdown")) {
            objects.sort(Comparator.comparingDouble(object -> object.figure().anchorY()));
        }
        return List.copyOf(objects);
    }

    private PlacedObject object(Part part) {
        Source own = Source.of(part, tilesets);
        Source template = part.text("template").isEmpty() ? own : template(part);
        Source shown = own.tile == null ? template : own;
        Vector2d anchor = grid.locate(part.pixels("x", 0), part.pixels("y", 0));
        double rotation = part.pixels("rotation", template.part.pixels("rotation", 0));
        double width = size("width", own, template);
        double height = size("height", own, template);
        Tile tile = shown.tile;
        Figure figure;
        if (tile == null) {
            figure = shape(anchor, rotation, width, height, own.corners == null ? template.corners : own.corners);
        } else {
            width = width == 0 ? tile.width : width;
            height = height == 0 ? tile.height : height;
            figure = new Figure(
                    anchor.x,
                    anchor.y,
                    rotation,
                    -tile.style.alignX() * width,
                    -tile.style.alignY() * height,
                    width,
                    height,
                    NO_POINTS);
        }
        return new PlacedObject(
                part.integer("id", 0, 0, Integer.MAX_VALUE),
                first(part.text("name"), template.part.text("name")),
                first(part.type(), first(template.part.type(), shown.notes.type())),
                part.place().detached(),
                figure,
                part.flag("visible", template.part.flag("visible", true)),
                tile,
                shown.flags,
                List.of(shown.notes.properties(), template.properties, own.properties));
    }

    /** On an isometric map a shape lies along the grid, and its rectangle is the one round it on screen. */
    private Figure shape(Vector2d anchor, double rotation, double width, double height, double @Nullable [] corners) {
        double[] points = corners == null ? SolidReader.rectangle(0, 0, width, height) : corners;
        if (grid instanceof IsometricGrid) {
            points = points.clone();
            for (int i = 0; i < points.length; i += 2) {
                Vector2d point = grid.locate(points[i], points[i + 1]).sub(grid.locate(0, 0));
                points[i] = point.x;
                points[i + 1] = point.y;
            }
        }
        Figure box = Figure.around(anchor.x, anchor.y, rotation, points);
        return corners == null
                ? new Figure(anchor.x, anchor.y, rotation, box.left(), box.top(), box.width(), box.height(), NO_POINTS)
                : box;
    }

    private Source template(Part instance) {
        GameFile beside = file.file(instance.text("template"), instance.place("template"));
        return templates.computeIfAbsent(beside.path(), unused -> {
            Part root = Part.root(beside, "template");
            Part object = root.part("object")
                    .orElseThrow(() -> root.place().fault("this template has no object; save it again from Tiled"));
            if (!object.text("template").isEmpty()) {
                throw object.place("template")
                        .fault(
                                "a template cannot name itself or another template; remove this, and give the object its own values");
            }
            return Source.of(object, reader.read(root.part("tileset").stream().toList(), beside));
        });
    }

    private static double size(String key, Source own, Source template) {
        double size = own.part.pixels(key, 0);
        return size == 0 ? template.part.pixels(key, 0) : size;
    }

    private static String first(String text, String otherwise) {
        return text.isEmpty() ? otherwise : text;
    }

    /** An object as one file has it: a map, or a template, whose tile is numbered by a tileset of its own. */
    @SuppressWarnings("ArrayRecordComponent") // Sources are never compared.
    private record Source(
            Part part,
            @Nullable Tile tile,
            int flags,
            Tileset.Notes notes,
            double @Nullable [] corners,
            List<MapProperty> properties) {
        static Source of(Part part, NavigableMap<Integer, Tileset> tilesets) {
            double[] corners = part.points("polygon")
                    .or(() -> part.points("polyline"))
                    .orElse(part.is("point") ? NO_POINTS : null);
            if (part.has("gid") && !CellReader.isGid(part.number("gid"))) {
                throw part.place("gid").fault("this is not the id of a tile; write a whole number from 1");
            }
            int cell = part.has("gid") ? (int) (long) part.number("gid") : 0;
            if (Gid.id(cell) == 0) {
                return new Source(part, null, 0, Tileset.Notes.NONE, corners, part.properties());
            }
            Map.Entry<Integer, Tileset> holder = tilesets.floorEntry(Gid.id(cell));
            int id = holder == null ? 0 : Gid.id(cell) - holder.getKey();
            Tile tile = holder == null ? null : holder.getValue().get(id);
            if (holder == null || tile == null) {
                throw part.place("gid").fault(CellReader.noTile(cell, ""));
            }
            return new Source(
                    part,
                    tile,
                    cell & ~Gid.ID,
                    holder.getValue().notes().getOrDefault(id, Tileset.Notes.NONE),
                    corners,
                    part.properties());
        }
    }
}
