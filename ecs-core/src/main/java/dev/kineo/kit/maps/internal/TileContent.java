package dev.kineo.kit.maps.internal;

import dev.kineo.kit.maps.SolidShape;
import dev.kineo.kit.maps.SolidVisitor;
import dev.kineo.scene.Bounds;
import java.util.List;

/**
 * The cells of a tile layer as its file has them. A game's changes are laid over these, as cells of their own in which 0
 * means unchanged.
 */
public final class TileContent {
    /** The change that empties a cell: a flip of no tile. */
    public static final int EMPTIED = Gid.FLIP_X;

    public final Tiles tiles;
    final Cells cells;
    private final Solidity solidity;

    public TileContent(Tiles tiles, Cells cells, Solidity solidity) {
        this.tiles = tiles;
        this.cells = cells;
        this.solidity = solidity;
    }

    public int cell(Cells edits, int column, int row) {
        int edit = edits.get(column, row);
        return edit == 0 ? cells.get(column, row) : edit;
    }

    public boolean canBeSolid() {
        return tiles.grid instanceof OrthogonalGrid && (tiles.anySolid || Solidity.UNSTATED.isWholeIn(solidity));
    }

    /** Sets a rectangle to one round all the tiles, unless there are none. */
    public void bounds(Cells edits, Bounds dest) {
        int left = Math.min(cells.left(), edits.left());
        int top = Math.min(cells.top(), edits.top());
        int right = Math.max(cells.right(), edits.right());
        int bottom = Math.max(cells.bottom(), edits.bottom());
        if (left <= right) {
            Grid grid = tiles.grid;
            // Which corner is outermost depends on the grid, and in a staggered one its neighbour may be.
            dest.left = Math.min(grid.left(left, bottom), grid.left(left, bottom - 1)) + tiles.shapes.left;
            dest.top = Math.min(grid.top(left, top), grid.top(left + 1, top)) + tiles.shapes.top;
            dest.right = Math.max(grid.left(right, top), grid.left(right, top + 1)) + tiles.shapes.right;
            dest.bottom = Math.max(grid.top(right, bottom), grid.top(right - 1, bottom)) + tiles.shapes.bottom;
        }
    }

    public void solids(Cells edits, double left, double top, double right, double bottom, SolidVisitor visitor) {
        Grid grid = tiles.grid;
        int firstColumn = Math.max(-grid.columnAt(tiles.shapes.right - left, 0), Math.min(cells.left(), edits.left()));
        int firstRow = Math.max(-grid.rowAt(0, tiles.shapes.bottom - top), Math.min(cells.top(), edits.top()));
        int lastColumn = Math.min(grid.columnAt(right - tiles.shapes.left, 0), Math.max(cells.right(), edits.right()));
        int lastRow = Math.min(grid.rowAt(0, bottom - tiles.shapes.top), Math.max(cells.bottom(), edits.bottom()));
        for (int row = firstRow; row <= lastRow; row++) {
            for (int column = firstColumn; column <= lastColumn; column++) {
                int cell = cell(edits, column, row);
                Tile tile = tiles.get(cell);
                if (tile == null || (tile.solidity.outlines().isEmpty() && !tile.solidity.isWholeIn(solidity))) {
                    continue;
                }
                double x = grid.left(column, row);
                double y = grid.top(column, row);
                List<Solidity.Outline> outlines = tile.solidity.outlines();
                SolidShape[] shapes = tiles.shapes(cell, tile);
                for (int i = 0; i < shapes.length; i++) {
                    SolidShape shape = shapes[i];
                    if (x + shape.left() <= right
                            && x + shape.right() >= left
                            && y + shape.top() <= bottom
                            && y + shape.bottom() >= top) {
                        visitor.visit(
                                shape,
                                x,
                                y,
                                tile.solidity.isOneWayIn(solidity)
                                        || (!outlines.isEmpty()
                                                && outlines.get(i).oneWay()));
                    }
                }
            }
        }
    }
}
