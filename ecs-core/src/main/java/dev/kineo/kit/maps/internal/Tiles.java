package dev.kineo.kit.maps.internal;

import dev.kineo.kit.maps.SolidShape;
import dev.kineo.scene.Bounds;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** The tiles of a map by their global ids, and how they lie in its grid. */
public final class Tiles {
    /** The flags that mean something on an orthogonal map are the highest three. */
    private static final int FLIPS_SHIFT = 29;

    public final Grid grid;
    public final boolean hexagonal;

    /** Holds the picture of any tile, measured from the top left corner of its cell. */
    final Bounds pictures = new Bounds();

    /** Holds its solid shapes too. */
    final Bounds shapes = new Bounds();

    final boolean anySolid;

    private final @Nullable Tile[] byId;

    /** By cell. Each is worked out when it is first needed; games on several threads may share a map. */
    private final AtomicReferenceArray<@Nullable AtomicReferenceArray<SolidShape @Nullable []>> placed;

    public Tiles(Grid grid, boolean hexagonal, @Nullable Tile[] byId) {
        this.grid = grid;
        this.hexagonal = hexagonal;
        this.byId = byId;
        placed = new AtomicReferenceArray<>(byId.length);
        List<Tile> all = Arrays.stream(byId).filter(Objects::nonNull).toList();
        anySolid = all.stream()
                .anyMatch(tile -> !tile.solidity.outlines().isEmpty() || tile.solidity.isWholeIn(Solidity.UNSTATED));
        pictures.right = grid.cellWidth();
        pictures.bottom = grid.cellHeight();
        all.forEach(this::measure);
        include(shapes, pictures.left, pictures.top, pictures.right, pictures.bottom);
    }

    /** Null for an empty cell, and for an id that no tile has. */
    public @Nullable Tile get(int cell) {
        int id = Gid.id(cell);
        return id < byId.length ? byId[id] : null;
    }

    /** The highest id. */
    public int last() {
        return byId.length - 1;
    }

    /** The collision shapes of a cell's tile, or else its whole picture, from the top left corner of the cell. */
    SolidShape[] shapes(int cell, Tile tile) {
        AtomicReferenceArray<SolidShape @Nullable []> byFlips = placed.get(Gid.id(cell));
        if (byFlips == null) {
            byFlips = new AtomicReferenceArray<>(1 << (Integer.SIZE - FLIPS_SHIFT));
            placed.set(Gid.id(cell), byFlips);
        }
        SolidShape[] known = byFlips.get(cell >>> FLIPS_SHIFT);
        if (known == null) {
            known = place(cell, tile);
            byFlips.set(cell >>> FLIPS_SHIFT, known);
        }
        return known;
    }

    private SolidShape[] place(int flags, Tile tile) {
        Matrix3x2d matrix = tile.place(flags, false, tile.widthIn(grid), tile.heightIn(grid), new Matrix3x2d());
        // Dividing first keeps whole pixels exact.
        matrix.set(
                matrix.m00 / tile.width,
                matrix.m01 / tile.width,
                matrix.m10 / tile.height,
                matrix.m11 / tile.height,
                matrix.m20,
                matrix.m21 + grid.cellHeight());
        Stream<SolidShape> upright = tile.solidity.outlines().isEmpty()
                ? Stream.of(new SolidShape(0, 0, tile.width, 0, tile.width, tile.height, 0, tile.height))
                : tile.solidity.outlines().stream().map(Solidity.Outline::shape);
        return upright.map(shape -> transform(shape, matrix)).toArray(SolidShape[]::new);
    }

    private static SolidShape transform(SolidShape shape, Matrix3x2d matrix) {
        double[] points = new double[2 * shape.corners()];
        for (int i = 0; i < shape.corners(); i++) {
            points[2 * i] = matrix.m00 * shape.x(i) + matrix.m10 * shape.y(i) + matrix.m20;
            points[2 * i + 1] = matrix.m01 * shape.x(i) + matrix.m11 * shape.y(i) + matrix.m21;
        }
        return new SolidShape(points);
    }

    private void measure(Tile tile) {
        Matrix3x2d matrix = new Matrix3x2d();
        for (Tile frame : tile.animation == null ? List.of(tile) : tile.animation.frames()) {
            // Mirroring leaves the bounds of a picture as they are, but turning does not.
            for (int flags : new int[] {0, Gid.DIAGONAL}) {
                frame.place(flags, hexagonal, tile.widthIn(grid), tile.heightIn(grid), matrix);
                double left = matrix.m20 + Math.min(matrix.m00, 0) + Math.min(matrix.m10, 0);
                double top = matrix.m21 + Math.min(matrix.m01, 0) + Math.min(matrix.m11, 0) + grid.cellHeight();
                include(
                        pictures,
                        left,
                        top,
                        left + Math.abs(matrix.m00) + Math.abs(matrix.m10),
                        top + Math.abs(matrix.m01) + Math.abs(matrix.m11));
            }
        }
        for (int flips = 0;
                flips < 1 << (Integer.SIZE - FLIPS_SHIFT)
                        && !tile.solidity.outlines().isEmpty();
                flips++) {
            for (SolidShape shape : place(flips << FLIPS_SHIFT, tile)) {
                include(shapes, shape.left(), shape.top(), shape.right(), shape.bottom());
            }
        }
    }

    private static void include(Bounds bounds, double left, double top, double right, double bottom) {
        bounds.left = Math.min(bounds.left, left);
        bounds.top = Math.min(bounds.top, top);
        bounds.right = Math.max(bounds.right, right);
        bounds.bottom = Math.max(bounds.bottom, bottom);
    }
}
