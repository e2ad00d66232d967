package dev.kineo.kit.maps.internal.read;

import dev.kineo.kit.maps.internal.Animation;
import dev.kineo.kit.maps.internal.Gid;
import dev.kineo.kit.maps.internal.MapProperty;
import dev.kineo.kit.maps.internal.Tile;
import dev.kineo.kit.maps.internal.TileStyle;
import dev.kineo.load.GameFile;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Box;
import dev.kineo.scene.Filter;
import dev.kineo.scene.Frame;
import dev.kineo.scene.Picture;
import dev.kineo.xml.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the tilesets of one map and of its templates, each file once. */
final class TilesetReader {
    static final int MOST_TILES = 500_000;

    private static final List<String> ALIGNMENTS = List.of(
            "unspecified",
            "topleft",
            "top",
            "topright",
            "left",
            "center",
            "right",
            "bottomleft",
            "bottom",
            "bottomright");

    private final Map<Path, Tileset> files = new HashMap<>();
    private final boolean isometric;
    private long count;

    TilesetReader(boolean isometric) {
        this.isometric = isometric;
    }

    /** The tilesets that a map or a template holds or names, by their first global ids. */
    NavigableMap<Integer, Tileset> read(List<Part> entries, GameFile file) {
        NavigableMap<Integer, Tileset> all = new TreeMap<>();
        for (Part entry : entries) {
            int first = entry.integer("firstgid", 1, MOST_TILES);
            if (entry.text("source").isEmpty()) {
                all.put(first, read(entry, file));
            } else {
                GameFile beside = file.file(entry.text("source"), entry.place("source"));
                all.put(
                        first,
                        files.computeIfAbsent(beside.path(), unused -> read(Part.root(beside, "tileset"), beside)));
            }
        }
        return all;
    }

    /** A picture that a file names, with its transparent colour worked in. */
    static Bitmap bitmap(Part.Image image, GameFile from) {
        Place place = image.part().place(image.source());
        GameFile file = from.file(image.part().text(image.source()), place);
        Bitmap whole;
        try {
            whole = file.picture().source();
        } catch (AssetException refused) {
            throw place.fault(String.valueOf(refused.getMessage()));
        }
        if (image.part().text(image.transparent()).isEmpty()) {
            return whole;
        }
        int clear = image.part().color(image.transparent()) | 0xff000000;
        return Bitmap.of(file.path(), "without " + clear, whole.width(), whole.height(), () -> {
            int[] pixels = whole.pixels();
            Arrays.setAll(pixels, i -> pixels[i] == clear ? 0 : pixels[i]);
            return pixels;
        });
    }

    private Tileset read(Part tileset, GameFile file) {
        TileStyle style = style(tileset);
        List<Part> described = tileset.parts("tile", "tiles");
        List<@Nullable Tile> tiles = new ArrayList<>();
        Optional<Part.Image> sheet = tileset.image();
        if (sheet.isPresent()) {
            cut(tileset, bitmap(sheet.get(), file), style, tiles);
        } else {
            described.forEach(tile -> tile.image().ifPresent(image -> add(tile, bitmap(image, file), style, tiles)));
        }
        Tileset result = new Tileset(tiles, new HashMap<>());
        described.forEach(tile -> describe(tile, result));
        return result;
    }

    private TileStyle style(Part tileset) {
        Optional<Part> offset = tileset.part("tileoffset");
        int most = Bitmap.MAX_SIDE;
        String usual = isometric ? "bottom" : "bottomleft";
        String alignment = tileset.choice("objectalignment", ALIGNMENTS.toArray(String[]::new))
                .replace("unspecified", usual);
        return new TileStyle(
                offset.map(given -> given.integer("x", 0, -most, most)).orElse(0),
                offset.map(given -> given.integer("y", 0, -most, most)).orElse(0),
                tileset.choice("tilerendersize", "tile", "grid").equals("grid"),
                !tileset.choice("fillmode", "stretch", "preserve-aspect-fit").equals("stretch"),
                alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : Box.MIDDLE,
                alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : Box.MIDDLE);
    }

    /** As in Tiled, the picture decides how many tiles there are, whatever the file says. */
    private void cut(Part tileset, Bitmap bitmap, TileStyle style, List<@Nullable Tile> tiles) {
        int width = tileset.integer("tilewidth", 1, Bitmap.MAX_SIDE);
        int height = tileset.integer("tileheight", 1, Bitmap.MAX_SIDE);
        int margin = tileset.integer("margin", 0, 0, Bitmap.MAX_SIDE);
        int spacing = tileset.integer("spacing", 0, 0, Bitmap.MAX_SIDE);
        int columns = (bitmap.width() - margin + spacing) / (width + spacing);
        int rows = (bitmap.height() - margin + spacing) / (height + spacing);
        if (columns < 1 || rows < 1) {
            throw tileset.place()
                    .fault(
                            "the tileset's picture is %s x %s pixels, which holds no tile of %s x %s; check the tiles' size and margin"
                                    .formatted(bitmap.width(), bitmap.height(), width, height));
        }
        count(tileset, columns * rows);
        Picture smooth = margin == 0 && spacing == 0
                ? new Picture(nameOf(bitmap), bitmap, width, height, Filter.LINEAR)
                : Picture.of(
                        nameOf(bitmap),
                        bitmap,
                        columns,
                        IntStream.range(0, columns * rows)
                                .mapToObj(i -> Frame.of(
                                        margin + i % columns * (width + spacing),
                                        margin + i / columns * (height + spacing),
                                        width,
                                        height))
                                .toList());
        Picture sharp = smooth.withFilter(Filter.NEAREST);
        for (int i = 0; i < columns * rows; i++) {
            tiles.add(new Tile(smooth, sharp, i % columns, i / columns, style));
        }
    }

    /** Adds a tile that is a picture of its own, or a part of one. */
    private void add(Part tile, Bitmap bitmap, TileStyle style, List<@Nullable Tile> tiles) {
        int id = tile.integer("id", 0, MOST_TILES);
        int x = tile.integer("x", 0, 0, Bitmap.MAX_SIDE);
        int y = tile.integer("y", 0, 0, Bitmap.MAX_SIDE);
        int width = tile.integer("width", bitmap.width(), 1, Bitmap.MAX_SIDE);
        int height = tile.integer("height", bitmap.height(), 1, Bitmap.MAX_SIDE);
        if (x + width > bitmap.width() || y + height > bitmap.height()) {
            throw tile.place()
                    .fault(
                            "this tile is %s x %s pixels at %s, %s, which reaches outside its picture of %s x %s; correct its Image Rect in Tiled"
                                    .formatted(width, height, x, y, bitmap.width(), bitmap.height()));
        }
        Picture smooth = width == bitmap.width() && height == bitmap.height()
                ? Picture.sheet(nameOf(bitmap), bitmap, 1, 1)
                : Picture.of(nameOf(bitmap), bitmap, 1, List.of(Frame.of(x, y, width, height)));
        int more = Math.max(0, id + 1 - tiles.size());
        count(tile, more);
        tiles.addAll(Collections.nCopies(more, null));
        tiles.set(id, new Tile(smooth, smooth.withFilter(Filter.NEAREST), 0, 0, style));
    }

    /** Tiled keeps what was said of a tile after its picture has shrunk, and that is skipped here. */
    private static void describe(Part part, Tileset tileset) {
        int id = part.integer("id", 0, Gid.ID);
        Tile tile = tileset.get(id);
        if (tile == null) {
            return;
        }
        List<MapProperty> properties = part.properties();
        tileset.notes().put(id, new Tileset.Notes(part.type(), properties));
        tile.solidity = SolidReader.ofTile(part, properties);
        List<Part> frames = part.frames();
        if (!frames.isEmpty()) {
            tile.animation = new Animation(
                    frames.stream().map(frame -> frame(frame, tileset)).toList(),
                    frames.stream()
                            .mapToInt(frame -> frame.integer("duration", 0, Integer.MAX_VALUE))
                            .toArray());
        }
    }

    private static Tile frame(Part frame, Tileset tileset) {
        Tile tile = tileset.get(frame.integer("tileid", 0, Gid.ID));
        if (tile == null) {
            throw frame.place("tileid")
                    .fault("the tileset has no tile %s for this frame; remove it in Tiled's Tile Animation Editor"
                            .formatted(frame.text("tileid")));
        }
        return tile;
    }

    private void count(Part part, int more) {
        count += more;
        if (count > MOST_TILES) {
            throw part.place()
                    .fault(
                            "with this, the map's tilesets have over 500,000 tiles, which is the limit; check the tiles' size, or use fewer");
        }
    }

    static String nameOf(Bitmap bitmap) {
        return String.valueOf(Objects.requireNonNull(bitmap.file()).getFileName());
    }
}
