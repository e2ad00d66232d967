package dev.kineo.kit.atlases.internal.aseprite;

import dev.kineo.kit.atlases.internal.AtlasBuilder;
import dev.kineo.kit.atlases.internal.Direction;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Bitmap;
import dev.kineo.scene.Frame;
import dev.kineo.scene.Picture;
import dev.kineo.scene.SpriteFrame;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads an {@code .aseprite} file: a header, and then frames of chunks. All that is visible is checked here, so that showing a
 * frame later cannot fail. Sizes are held against the limits before anything is unpacked. A fault is an {@link AssetException}.
 */
public final class AsepriteReader {
    /** For the frames together, and for the cels and tilesets together. */
    private static final long MOST_BYTES = 256 << 20;

    private static final int DEEPEST_GROUP = 32;
    private static final int HEADER_BYTES = 128;
    private static final int FILE_MAGIC = 0xa5e0;
    private static final int FRAME_MAGIC = 0xf1fa;

    private static final int OLD_PALETTE = 0x0004;
    private static final int OLDEST_PALETTE = 0x0011;
    private static final int LAYER = 0x2004;
    private static final int CEL = 0x2005;
    private static final int TAGS = 0x2018;
    private static final int PALETTE = 0x2019;
    private static final int TILESET = 0x2023;

    private static final List<String> BLEND_MODES = List.of(
            "normal",
            "multiply",
            "screen",
            "overlay",
            "darken",
            "lighten",
            "color dodge",
            "color burn",
            "hard light",
            "soft light",
            "difference",
            "exclusion",
            "hue",
            "saturation",
            "color",
            "luminosity",
            "addition",
            "subtract",
            "divide");

    private final List<Layer> layers = new ArrayList<>();

    /** The last layer that was read at each depth. */
    private final List<Layer> ancestors = new ArrayList<>();

    private final Map<Integer, Cel.Tileset> tilesets = new HashMap<>();

    /** For each frame, its visible cels by their layer. */
    private final List<Map<Integer, Cel>> cels = new ArrayList<>();

    private final List<Cel.Grid> compressed = new ArrayList<>();
    private final List<Bytes> tagChunks = new ArrayList<>();
    private final Palette palette = new Palette();
    private final AtlasBuilder atlas = new AtlasBuilder();
    private final Path file;
    private final int frameCount;
    private final int width;
    private final int height;
    private final int pixelBytes;
    private final boolean layersHaveOpacity;
    private final boolean groupsBlend;
    private final int usualMilliseconds;
    private final int clearIndex;
    private long unpacked;

    private AsepriteReader(Path file, Bytes header) {
        this.file = file;
        header.skip(4);
        if (header.word() != FILE_MAGIC) {
            throw header.damaged("it does not begin as Aseprite's files do");
        }
        frameCount = header.word();
        width = header.word();
        height = header.word();
        int depth = header.word();
        if ((depth != 8 && depth != 16 && depth != 32) || width == 0 || height == 0) {
            throw header.damaged("its size or its colour depth is impossible");
        }
        pixelBytes = depth / Byte.SIZE;
        int flags = header.bits();
        layersHaveOpacity = (flags & 1) != 0;
        groupsBlend = (flags & 2) != 0;
        usualMilliseconds = header.word();
        header.skip(8);
        clearIndex = header.unsignedByte();
        refuseOver((long) frameCount * width * height * Integer.BYTES);
    }

    /** Whether a file begins as Aseprite's do. */
    public static boolean recognizes(byte[] head) {
        return head.length >= 6 && ((head[4] & 0xff) | (head[5] & 0xff) << Byte.SIZE) == FILE_MAGIC;
    }

    public static Picture read(Path file, byte[] content) {
        Bytes bytes = new Bytes(content);
        AsepriteReader reader = new AsepriteReader(file, bytes.take(HEADER_BYTES));
        for (int frame = 0; frame < reader.frameCount; frame++) {
            reader.frame(bytes.take(bytes.doubleWord() - Integer.BYTES));
        }
        reader.tagChunks.forEach(reader::tags);
        reader.compressed.forEach(grid -> grid.data().inflate(grid.length(), null));
        return reader.atlas.build(file);
    }

    private void frame(Bytes frame) {
        if (frame.word() != FRAME_MAGIC) {
            throw frame.damaged("a frame does not begin where it should");
        }
        int oldCount = frame.word();
        int milliseconds = frame.word();
        frame.skip(2);
        long newCount = frame.doubleWord();
        Map<Integer, Cel> own = new LinkedHashMap<>();
        cels.add(own);
        for (long left = newCount == 0 ? oldCount : newCount; left > 0; left--) {
            chunk(frame.take(frame.doubleWord() - Integer.BYTES));
        }
        Compositor compositor = new Compositor(width, height, palette.colors(), clearIndex);
        List<Cel> visible = List.copyOf(own.values());
        Bitmap pixels = Bitmap.of(file, "frame " + atlas.size(), width, height, () -> compositor.pixels(visible));
        double seconds = Math.max(1, milliseconds == 0 ? usualMilliseconds : milliseconds) / 1000.0;
        atlas.add("", new SpriteFrame(pixels, Frame.of(0, 0, width, height), false, seconds));
    }

    private void chunk(Bytes chunk) {
        switch (chunk.word()) {
            case OLD_PALETTE -> palette.readOld(chunk, 255);
            case OLDEST_PALETTE -> palette.readOld(chunk, 63);
            case PALETTE -> palette.read(chunk);
            case LAYER -> layer(chunk);
            case CEL -> cel(chunk);
            case TAGS -> tagChunks.add(chunk);
            case TILESET -> tileset(chunk);
            default -> {
                // Slices, user data and colour profiles do not change what is drawn.
            }
        }
    }

    private void layer(Bytes chunk) {
        int flags = chunk.word();
        boolean shown = (flags & 1) != 0;
        boolean background = (flags & 8) != 0;
        boolean reference = (flags & 64) != 0;
        int type = chunk.word();
        boolean blends = type != 1 || groupsBlend;
        int depth = chunk.word();
        if (depth > Math.min(ancestors.size(), DEEPEST_GROUP)) {
            throw chunk.damaged("a layer is in no group, or in more than %s".formatted(DEEPEST_GROUP));
        }
        chunk.skip(4);
        int blend = chunk.word();
        int opacity = chunk.unsignedByte();
        chunk.skip(3);
        String name = chunk.string();
        Layer parent = depth == 0 ? null : ancestors.get(depth - 1);
        Layer layer = new Layer(
                layers.size(),
                parent,
                shown && !reference && (parent == null || parent.visible()),
                background,
                layersHaveOpacity && blends && !background ? opacity : Layer.OPAQUE,
                type == 2 ? chunk.bits() : -1);
        if (layer.visible() && blends && !background && blend != 0) {
            throw new AssetException(
                    "the layer %s has the blend mode %s, and only normal can be drawn; export a sheet from Aseprite and name its JSON file, or merge the layer down"
                            .formatted(
                                    AtlasBuilder.quote(name),
                                    blend < BLEND_MODES.size() ? BLEND_MODES.get(blend) : blend));
        }
        layers.add(layer);
        ancestors.subList(depth, ancestors.size()).clear();
        ancestors.add(layer);
    }

    private void cel(Bytes chunk) {
        int index = chunk.word();
        if (index >= layers.size()) {
            throw chunk.damaged("a cel is in a layer that does not exist");
        }
        Layer layer = layers.get(index);
        if (!layer.visible()) {
            return;
        }
        int x = chunk.signedWord();
        int y = chunk.signedWord();
        int opacity = chunk.unsignedByte();
        int type = chunk.word();
        int z = chunk.signedWord();
        chunk.skip(5);
        Cel.Content content = switch (type) {
            case 0 -> raw(chunk);
            case 1 -> linked(chunk, index);
            case 2 -> grid(chunk.word(), chunk.word(), pixelBytes, chunk.rest());
            case 3 -> tiles(chunk, layer);
            default ->
                throw new AssetException(
                        "a cel is of a kind that a newer Aseprite has added; export a sheet, and name its JSON file");
        };
        cels.get(cels.size() - 1).put(index, new Cel(layer, x, y, opacity, z, content));
    }

    private Cel.Grid raw(Bytes chunk) {
        int columns = chunk.word();
        int rows = chunk.word();
        return new Cel.Grid(columns, rows, pixelBytes, chunk.take((long) columns * rows * pixelBytes), false);
    }

    private Cel.Content linked(Bytes chunk, int layer) {
        int frame = chunk.word();
        Cel original = frame < cels.size() ? cels.get(frame).get(layer) : null;
        if (original == null) {
            throw chunk.damaged("a cel is linked to one that does not exist");
        }
        return original.content();
    }

    private Cel.Tiles tiles(Bytes chunk, Layer layer) {
        int columns = chunk.word();
        int rows = chunk.word();
        int bits = chunk.word();
        if (bits != 8 && bits != 16 && bits != 32) {
            throw chunk.damaged("a tile cannot have %s bits".formatted(bits));
        }
        Cel.Tileset tileset = tilesets.get(layer.tileset());
        if (tileset == null) {
            throw new AssetException(
                    "the tiles of a layer are not in this file; export a sheet from Aseprite, and name its JSON file");
        }
        int idMask = chunk.bits();
        int flipX = chunk.bits();
        int flipY = chunk.bits();
        int flipDiagonal = chunk.bits();
        chunk.skip(10);
        return new Cel.Tiles(
                grid(columns, rows, bits / Byte.SIZE, chunk.rest()), tileset, idMask, flipX, flipY, flipDiagonal);
    }

    private void tileset(Bytes chunk) {
        int id = chunk.bits();
        int flags = chunk.bits();
        boolean linked = (flags & 1) != 0;
        boolean included = (flags & 2) != 0;
        long count = chunk.doubleWord();
        int tileWidth = chunk.word();
        int tileHeight = chunk.word();
        if (tileWidth == 0 || tileHeight == 0) {
            throw chunk.damaged("tiles have no size");
        }
        chunk.skip(16);
        chunk.skip(chunk.word() + (linked ? 8 : 0));
        if (included) {
            refuseOver(count * tileHeight);
            tilesets.put(
                    id,
                    new Cel.Tileset(
                            tileHeight,
                            grid(tileWidth, (int) count * tileHeight, pixelBytes, chunk.take(chunk.doubleWord()))));
        }
    }

    private Cel.Grid grid(int columns, int rows, int cellBytes, Bytes data) {
        unpacked += (long) columns * rows * cellBytes;
        refuseOver(unpacked);
        Cel.Grid grid = new Cel.Grid(columns, rows, cellBytes, data, true);
        compressed.add(grid);
        return grid;
    }

    private void tags(Bytes chunk) {
        int count = chunk.word();
        chunk.skip(8);
        for (; count > 0; count--) {
            int from = chunk.word();
            int to = chunk.word();
            int direction = chunk.unsignedByte();
            chunk.skip(12);
            atlas.tag(
                    chunk.string(),
                    from,
                    to,
                    switch (direction) {
                        case 1 -> Direction.REVERSE;
                        case 2 -> Direction.PINGPONG;
                        case 3 -> Direction.PINGPONG_REVERSE;
                        default -> Direction.FORWARD;
                    });
        }
    }

    private static void refuseOver(long bytes) {
        if (bytes > MOST_BYTES) {
            throw new AssetException(
                    "its pixels swell past the limit of %s MiB when they are unpacked; split it, or export a trimmed sheet"
                            .formatted(MOST_BYTES >> 20));
        }
    }
}
