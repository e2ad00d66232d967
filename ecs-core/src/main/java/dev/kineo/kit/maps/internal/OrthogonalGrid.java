package dev.kineo.kit.maps.internal;

import dev.kineo.scene.Bounds;
import org.joml.Vector2d;

/** Rectangles in rows and columns, which may be drawn from any corner. */
public record OrthogonalGrid(int cellWidth, int cellHeight, boolean leftwards, boolean upwards) implements Grid {
    @Override
    public double left(int column, int row) {
        return (double) column * cellWidth;
    }

    @Override
    public double top(int column, int row) {
        return (double) row * cellHeight;
    }

    @Override
    public int columnAt(double x, double y) {
        return CellRange.floor(x / cellWidth);
    }

    @Override
    public int rowAt(double x, double y) {
        return CellRange.floor(y / cellHeight);
    }

    @Override
    public double width(int columns, int rows) {
        return left(columns, rows);
    }

    @Override
    public double height(int columns, int rows) {
        return top(columns, rows);
    }

    @Override
    public void cover(Bounds area, CellRange dest) {
        dest.set(columnAt(area.left, 0), rowAt(0, area.top), columnAt(area.right, 0), rowAt(0, area.bottom));
    }

    @Override
    public void walk(CellRange range, Bounds area, Rows rows) {
        int step = leftwards ? -1 : 1;
        for (int i = 0; i < range.rows(); i++) {
            rows.row(
                    leftwards ? range.right : range.left,
                    upwards ? range.bottom - i : range.top + i,
                    range.columns(),
                    step,
                    0,
                    (double) step * cellWidth);
        }
    }

    @Override
    public Vector2d locate(double x, double y) {
        return new Vector2d(x, y);
    }

    @Override
    public Grid fromFirstCell() {
        return this;
    }
}
