package dev.kineo.kit.atlases.internal.aseprite;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lays the cels of one frame over each other, with the same whole-number arithmetic as Aseprite's normal mode. */
final class Compositor {
    private final int width;
    private final int height;
    private final int[] palette;
    private final int clearIndex;

    Compositor(int width, int height, int[] palette, int clearIndex) {
        this.width = width;
        this.height = height;
        this.palette = palette;
        this.clearIndex = clearIndex;
    }

    int[] pixels(List<Cel> cels) {
        return compose(cels, null);
    }

    /** A group that is not opaque is composed by itself, so that its layers do not show through each other. */
    private int[] compose(List<Cel> cels, @Nullable Layer group) {
        Map<Integer, List<Cel>> byUnit = cels.stream()
                .collect(Collectors.groupingBy(
                        cel -> cel.layer().unitWithin(group).index()));
        List<Unit> units = byUnit.values().stream()
                .map(members -> new Unit(members.get(0).layer().unitWithin(group), members))
                .sorted(Comparator.comparingInt((Unit unit) -> unit.layer.index() + unit.z())
                        .thenComparingInt(Unit::z))
                .toList();
        int[] canvas = new int[width * height];
        for (Unit unit : units) {
            if (unit.isGroup()) {
                int[] inner = compose(unit.cels, unit.layer);
                Arrays.setAll(canvas, i -> over(canvas[i], inner[i], unit.layer.opacity()));
            } else {
                draw(unit.cels.get(0), canvas);
            }
        }
        return canvas;
    }

    private void draw(Cel cel, int[] canvas) {
        if (cel.content() instanceof Cel.Tiles tiles) {
            drawTiles(cel, tiles, canvas);
        } else if (cel.content() instanceof Cel.Grid image) {
            byte[] pixels = image.unpack();
            paint(
                    cel,
                    image.width(),
                    image.height(),
                    canvas,
                    (x, y) -> color(pixels, y * image.width() + x, image, cel));
        }
    }

    private void drawTiles(Cel cel, Cel.Tiles tiles, int[] canvas) {
        Cel.Grid grid = tiles.cells();
        Cel.Grid image = tiles.tileset().pixels();
        byte[] cells = grid.unpack();
        byte[] pixels = image.unpack();
        int tileWidth = image.width();
        int tileHeight = tiles.tileset().tileHeight();
        int count = image.height() / tileHeight;
        paint(cel, (long) grid.width() * tileWidth, (long) grid.height() * tileHeight, canvas, (x, y) -> {
            int cell = number(cells, y / tileHeight * grid.width() + x / tileWidth, grid.cellBytes());
            int tile = cell & tiles.idMask();
            int across = (cell & tiles.flipX()) == 0 ? x % tileWidth : tileWidth - 1 - x % tileWidth;
            int down = (cell & tiles.flipY()) == 0 ? y % tileHeight : tileHeight - 1 - y % tileHeight;
            boolean swapped = (cell & tiles.flipDiagonal()) != 0;
            int column = swapped ? down : across;
            int row = swapped ? across : down;
            return tile < 0 || tile >= count || column >= tileWidth || row >= tileHeight
                    ? 0
                    : color(pixels, (tile * tileHeight + row) * tileWidth + column, image, cel);
        });
    }

    /** Only what lies on the canvas is visited, however large the cel. */
    private void paint(Cel cel, long celWidth, long celHeight, int[] canvas, IntBinaryOperator colorAt) {
        int opacity = times(cel.opacity(), cel.layer().opacity());
        int right = (int) Math.min(width, cel.x() + celWidth);
        int bottom = (int) Math.min(height, cel.y() + celHeight);
        for (int y = Math.max(0, cel.y()); y < bottom; y++) {
            for (int x = Math.max(0, cel.x()); x < right; x++) {
                canvas[y * width + x] =
                        over(canvas[y * width + x], colorAt.applyAsInt(x - cel.x(), y - cel.y()), opacity);
            }
        }
    }

    private int color(byte[] pixels, int index, Cel.Grid image, Cel cel) {
        int stored = number(pixels, index, image.cellBytes());
        return switch (image.cellBytes()) {
            case 1 -> stored == clearIndex && !cel.layer().background() ? 0 : palette[stored];
            case 2 -> (stored >> 8) << 24 | (stored & 0xff) * 0x010101;
            default -> Integer.rotateRight(Integer.reverseBytes(stored), Byte.SIZE);
        };
    }

    private static int number(byte[] bytes, int index, int size) {
        int number = 0;
        for (int i = 0; i < size; i++) {
            number |= (bytes[index * size + i] & 0xff) << (Byte.SIZE * i);
        }
        return number;
    }

    private static int over(int under, int color, int opacity) {
        int alpha = times(color >>> 24, opacity);
        if (alpha == 0) {
            return under;
        }
        int both = alpha + (under >>> 24) - times(under >>> 24, alpha);
        int result = both << 24;
        for (int shift = 0; shift < 24; shift += Byte.SIZE) {
            int below = under >> shift & 0xff;
            result |= (below + ((color >> shift & 0xff) - below) * alpha / both) << shift;
        }
        return result;
    }

    /** The product of two shares of 255. */
    private static int times(int one, int other) {
        return (one * other + 127) / 255;
    }

    /** A layer with its cel, or a group with all the cels in it. */
    private record Unit(Layer layer, List<Cel> cels) {
        boolean isGroup() {
            return cels.get(0).layer().index() != layer.index();
        }

        int z() {
            return isGroup() ? 0 : cels.get(0).z();
        }
    }
}
