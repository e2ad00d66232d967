package dev.kineo.kit.maps.internal;

import dev.kineo.scene.Bounds;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** The tiles of a map by their global ids, and how they lie in its grid. */
public final class Tiles {
    public final Grid grid;
    final boolean hexagonal;

    /** Holds the picture of any tile, measured from the top left corner of its cell. */
    final Bounds pictures = new Bounds();

    private final @Nullable Tile[] byId;

    public Tiles(Grid grid, boolean hexagonal, @Nullable Tile[] byId) {
        this.grid = grid;
        this.hexagonal = hexagonal;
        this.byId = byId;
        pictures.right = grid.cellWidth();
        pictures.bottom = grid.cellHeight();
        all().forEach(this::measure);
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

    /** Whether any is solid in a layer that says nothing of that. */
    public boolean anySolid() {
        return all().anyMatch(
                        tile -> !tile.solidity.outlines().isEmpty() || tile.solidity.isWholeIn(Solidity.UNSTATED));
    }

    /** Widens a rectangle to hold a point. */
    static void include(Bounds bounds, double x, double y) {
        bounds.left = Math.min(bounds.left, x);
        bounds.top = Math.min(bounds.top, y);
        bounds.right = Math.max(bounds.right, x);
        bounds.bottom = Math.max(bounds.bottom, y);
    }

    private Stream<Tile> all() {
        return Arrays.stream(byId).filter(Objects::nonNull);
    }

    private void measure(Tile tile) {
        Matrix3x2d at = new Matrix3x2d();
        for (Tile frame : tile.animation == null ? List.of(tile) : tile.animation.frames()) {
            // Mirroring leaves the bounds of a picture as they are, but turning does not.
            for (int flags : new int[] {0, Gid.DIAGONAL}) {
                frame.place(flags, hexagonal, tile.widthIn(grid), tile.heightIn(grid), at);
                double top = at.m21 + grid.cellHeight();
                include(
                        pictures,
                        at.m20 + Math.min(at.m00, 0) + Math.min(at.m10, 0),
                        top + Math.min(at.m01, 0) + Math.min(at.m11, 0));
                include(
                        pictures,
                        at.m20 + Math.max(at.m00, 0) + Math.max(at.m10, 0),
                        top + Math.max(at.m01, 0) + Math.max(at.m11, 0));
            }
        }
    }
}
