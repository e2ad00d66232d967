package dev.kineo.kit.maps.internal;

import dev.kineo.scene.Bounds;
import dev.kineo.scene.Polygon;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix3x2d;

/** For each tile of an orthogonal map and each way of flipping it: its collision shapes, or else its whole picture. */
public final class TileSolids {
    /** The flags that mean something on an orthogonal map are the highest three. */
    private static final int FLIPS_SHIFT = 29;

    private static final int FLIPS = 8;

    /** Holds any shape and any picture, measured from the top left corner of its cell. */
    final Bounds reach = new Bounds();

    private final List<List<List<Solid>>> byId = new ArrayList<>();
    private final Grid grid;

    public TileSolids(Tiles tiles) {
        grid = tiles.grid;
        Tiles.include(reach, tiles.pictures.left, tiles.pictures.top);
        Tiles.include(reach, tiles.pictures.right, tiles.pictures.bottom);
        Map<Form, List<List<Solid>>> known = new HashMap<>();
        for (int id = 0; id <= tiles.last(); id++) {
            Tile tile = tiles.get(id);
            byId.add(
                    tile == null
                            ? List.of()
                            : known.computeIfAbsent(
                                    new Form(tile.width, tile.height, tile.style, tile.solidity.outlines()),
                                    unused -> IntStream.range(0, FLIPS)
                                            .mapToObj(flips -> place(tile, flips << FLIPS_SHIFT))
                                            .toList()));
        }
    }

    /** Those of a cell that has a tile. */
    List<Solid> of(int cell) {
        return byId.get(Gid.id(cell)).get(cell >>> FLIPS_SHIFT);
    }

    private List<Solid> place(Tile tile, int flags) {
        Matrix3x2d at = tile.place(flags, false, tile.widthIn(grid), tile.heightIn(grid), new Matrix3x2d());
        // Dividing first keeps whole pixels exact.
        at.set(
                at.m00 / tile.width,
                at.m01 / tile.width,
                at.m10 / tile.height,
                at.m11 / tile.height,
                at.m20,
                at.m21 + grid.cellHeight());
        return tile.solidity.outlines().isEmpty()
                ? List.of(
                        transform(Polygon.of(0, 0, tile.width, 0, tile.width, tile.height, 0, tile.height), false, at))
                : tile.solidity.outlines().stream()
                        .map(outline -> transform(outline.shape(), outline.oneWay(), at))
                        .toList();
    }

    private Solid transform(Polygon shape, boolean oneWay, Matrix3x2d at) {
        double[] points = new double[2 * shape.corners()];
        for (int i = 0; i < shape.corners(); i++) {
            points[2 * i] = at.m00 * shape.x(i) + at.m10 * shape.y(i) + at.m20;
            points[2 * i + 1] = at.m01 * shape.x(i) + at.m11 * shape.y(i) + at.m21;
            Tiles.include(reach, points[2 * i], points[2 * i + 1]);
        }
        Figure box = Figure.around(0, 0, 0, points);
        return new Solid(
                Polygon.of(points), oneWay, box.left(), box.top(), box.left() + box.width(), box.top() + box.height());
    }

    /** A shape and its bounds. */
    record Solid(Polygon shape, boolean oneWay, double left, double top, double right, double bottom) {}

    /** Tiles of one form share their shapes. */
    private record Form(int width, int height, TileStyle style, List<Solidity.Outline> outlines) {}
}
