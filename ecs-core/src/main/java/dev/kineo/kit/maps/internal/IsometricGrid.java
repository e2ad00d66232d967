package dev.kineo.kit.maps.internal;

import dev.kineo.scene.Bounds;
import org.joml.Vector2d;

/**
 * Diamonds whose columns run down to the right, and whose rows run down to the left.
 *
 * @param origin the x of the top corner of cell 0,0
 */
public record IsometricGrid(int cellWidth, int cellHeight, double origin) implements Grid {
    @Override
    public double left(int column, int row) {
        return origin + (column - row - 1) * (cellWidth / 2.0);
    }

    @Override
    public double top(int column, int row) {
        return (column + row) * (cellHeight / 2.0);
    }

    @Override
    public int columnAt(double x, double y) {
        return CellRange.floor(y / cellHeight + (x - origin) / cellWidth);
    }

    @Override
    public int rowAt(double x, double y) {
        return CellRange.floor(y / cellHeight - (x - origin) / cellWidth);
    }

    @Override
    public double width(int columns, int rows) {
        return (columns + rows) * (cellWidth / 2.0);
    }

    @Override
    public double height(int columns, int rows) {
        return (columns + rows) * (cellHeight / 2.0);
    }

    @Override
    public void cover(Bounds area, CellRange dest) {
        dest.set(
                columnAt(area.left, area.top) - 1,
                rowAt(area.right, area.top) - 1,
                columnAt(area.right, area.bottom) + 1,
                rowAt(area.left, area.bottom) + 1);
    }

    /** On screen, a line of cells has one sum of column and row, and their difference tells how far right each is. */
    @Override
    public void walk(CellRange range, Bounds area, Rows rows) {
        double leastDifference = 2 * (area.left - origin) / cellWidth - 1;
        double mostDifference = 2 * (area.right - origin) / cellWidth + 1;
        int firstSum = (int) Math.max(range.left + range.top, Math.floor(2 * area.top / cellHeight) - 1);
        int lastSum = (int) Math.min(range.right + range.bottom, Math.floor(2 * area.bottom / cellHeight));
        for (int sum = firstSum; sum <= lastSum; sum++) {
            int first =
                    Math.max(Math.max(range.left, sum - range.bottom), CellRange.floor((sum + leastDifference) / 2));
            int last = Math.min(Math.min(range.right, sum - range.top), CellRange.floor((sum + mostDifference) / 2));
            rows.row(first, sum - first, last - first + 1, 1, -1, cellWidth);
        }
    }

    /** Objects are placed along the two axes, on each of which a cell is as long as it is high. */
    @Override
    public Vector2d locate(double x, double y) {
        return new Vector2d(origin + (x - y) * cellWidth / cellHeight / 2, (x + y) / 2);
    }

    @Override
    public Grid fromFirstCell() {
        return new IsometricGrid(cellWidth, cellHeight, cellWidth / 2.0);
    }
}
