package dev.kineo.kit.maps.internal;

import dev.kineo.kit.maps.SolidVisitor;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Immutable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a tile layer as its file has them. A game's changes are laid over these, as cells of their own in which 0
 * means unchanged.
 */
public final class TileContent implements Immutable {
    /** The change that empties a cell: a flip of no tile. */
    public static final int EMPTIED = Gid.FLIP_X;

    public final Tiles tiles;

    /** How many entities lie between the map's and the tiles: the layer, and its groups. */
    public final int depth;

    final Cells cells;
    private final @Nullable Size size;
    private final Solidity solidity;
    private final @Nullable TileSolids solids;

    /** A layer in chunks has no size, and one where nothing can be solid has no solids. */
    public TileContent(
            Tiles tiles, int depth, Cells cells, @Nullable Size size, Solidity solidity, @Nullable TileSolids solids) {
        this.tiles = tiles;
        this.depth = depth;
        this.cells = cells;
        this.size = size;
        this.solidity = solidity;
        this.solids = solids;
    }

    public int cell(Cells edits, int column, int row) {
        int edit = edits.get(column, row);
        return edit == 0 ? cells.get(column, row) : edit;
    }

    public boolean holds(int column, int row) {
        return size == null
                ? Math.abs(column) < Cells.FARTHEST && Math.abs(row) < Cells.FARTHEST
                : column >= 0 && column < size.columns && row >= 0 && row < size.rows;
    }

    public boolean canBeSolid() {
        return solids != null;
    }

    public Bounds bounds(Cells edits, Bounds dest) {
        int left = Math.min(cells.left(), edits.left());
        int top = Math.min(cells.top(), edits.top());
        int right = Math.max(cells.right(), edits.right());
        int bottom = Math.max(cells.bottom(), edits.bottom());
        Grid grid = tiles.grid;
        Bounds reach = solids == null ? tiles.pictures : solids.reach;
        boolean empty = left > right;
        // Which corner is outermost depends on the grid, and in a staggered one its neighbour may be.
        dest.left = empty ? 0 : Math.min(grid.left(left, bottom), grid.left(left, bottom - 1)) + reach.left;
        dest.top = empty ? 0 : Math.min(grid.top(left, top), grid.top(left + 1, top)) + reach.top;
        dest.right = empty ? 0 : Math.max(grid.left(right, top), grid.left(right, top + 1)) + reach.right;
        dest.bottom = empty ? 0 : Math.max(grid.top(right, bottom), grid.top(right - 1, bottom)) + reach.bottom;
        return dest;
    }

    public void solids(Cells edits, double left, double top, double right, double bottom, SolidVisitor visitor) {
        if (solids == null) {
            return;
        }
        Grid grid = tiles.grid;
        Bounds reach = solids.reach;
        int firstColumn = Math.max(-grid.columnAt(reach.right - left, 0), Math.min(cells.left(), edits.left()));
        int firstRow = Math.max(-grid.rowAt(0, reach.bottom - top), Math.min(cells.top(), edits.top()));
        int lastColumn = Math.min(grid.columnAt(right - reach.left, 0), Math.max(cells.right(), edits.right()));
        int lastRow = Math.min(grid.rowAt(0, bottom - reach.top), Math.max(cells.bottom(), edits.bottom()));
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                int cell = cell(edits, column, row);
                Tile tile = tiles.get(cell);
                if (tile == null || (tile.solidity.outlines().isEmpty() && !tile.solidity.isWholeIn(solidity))) {
                    continue;
                }
                double x = grid.left(column, row);
                double y = grid.top(column, row);
                List<TileSolids.Solid> shapes = solids.of(cell);
                for (int i = 0; i < shapes.size(); i++) {
                    TileSolids.Solid solid = shapes.get(i);
                    if (x + solid.left() <= right
                            && x + solid.right() >= left
                            && y + solid.top() <= bottom
                            && y + solid.bottom() >= top) {
                        visitor.visit(solid.shape(), x, y, solid.oneWay() || tile.solidity.isOneWayIn(solidity));
                    }
                }
            }
        }
    }

    /** Of a finite layer. */
    public record Size(int columns, int rows) {}
}
