package dev.kineo.kit.maps.internal;

import dev.kineo.scene.Bounds;
import org.joml.Vector2d;

/**
 * Hexagons in lines, of which every other one is shifted by half a cell. A diamond is a hexagon with two sides of no
 * length. The lines are rows or columns; <em>along</em> is their direction, and <em>across</em> the other.
 *
 * @param cellWidth an even number
 * @param cellHeight an even number
 * @param side the length of the two sides that neighbours in a line share
 * @param inColumns whether the lines are columns
 * @param evenShifted whether line 0 is a shifted one
 * @param origin how far along the lines that are not shifted begin
 */
public record StaggeredGrid(
        int cellWidth, int cellHeight, int side, boolean inColumns, boolean evenShifted, double origin)
        implements Grid {
    @Override
    public double left(int column, int row) {
        return inColumns ? (double) column * pitch() : start(row) + (double) column * cellWidth;
    }

    @Override
    public double top(int column, int row) {
        return inColumns ? start(column) + (double) row * cellHeight : (double) row * pitch();
    }

    @Override
    public int columnAt(double x, double y) {
        return inColumns ? lineAt(y, x) : placeIn(lineAt(x, y), x);
    }

    @Override
    public int rowAt(double x, double y) {
        return inColumns ? placeIn(lineAt(y, x), y) : lineAt(x, y);
    }

    @Override
    public double width(int columns, int rows) {
        return inColumns ? across(columns) : along(columns, rows);
    }

    @Override
    public double height(int columns, int rows) {
        return inColumns ? along(rows, columns) : across(rows);
    }

    @Override
    public void cover(Bounds area, CellRange dest) {
        double columnWidth = inColumns ? pitch() : cellWidth;
        double rowHeight = inColumns ? cellHeight : pitch();
        dest.set(
                CellRange.floor(area.left / columnWidth) - 1,
                CellRange.floor(area.top / rowHeight) - 1,
                CellRange.floor(area.right / columnWidth) + 1,
                CellRange.floor(area.bottom / rowHeight) + 1);
    }

    @Override
    public void walk(CellRange range, Bounds area, Rows rows) {
        for (int row = range.top; row <= range.bottom; row++) {
            if (inColumns) {
                // The shifted cells of a row are lower, and so are drawn after the others.
                everyOther(isShifted(range.left) ? range.left + 1 : range.left, range.right, row, rows);
                everyOther(isShifted(range.left) ? range.left : range.left + 1, range.right, row, rows);
            } else {
                rows.row(range.left, row, range.columns(), 1, 0, cellWidth);
            }
        }
    }

    @Override
    public Vector2d locate(double x, double y) {
        return inColumns ? new Vector2d(x, y + origin) : new Vector2d(x + origin, y);
    }

    @Override
    public Grid fromFirstCell() {
        return new StaggeredGrid(
                cellWidth, cellHeight, side, inColumns, evenShifted, evenShifted ? -length() / 2.0 : 0);
    }

    private void everyOther(int first, int last, int row, Rows rows) {
        rows.row(first, row, (last - first + 2) / 2, 2, 0, 2.0 * pitch());
    }

    /** The tips of a line's cells reach between those of the line before. */
    private int lineAt(double along, double across) {
        int line = CellRange.floor(across / pitch());
        double fromMiddle = Math.abs(along - start(line) - (placeIn(line, along) + 0.5) * length());
        return (across - (double) line * pitch()) * length() < 2 * fromMiddle * tip() ? line - 1 : line;
    }

    private int placeIn(int line, double along) {
        return CellRange.floor((along - start(line)) / length());
    }

    private double along(int cells, int lines) {
        return (cells + (lines > 1 ? 0.5 : 0)) * length();
    }

    private double across(int lines) {
        return (double) lines * pitch() + tip();
    }

    private double start(int line) {
        return isShifted(line) ? origin + length() / 2.0 : origin;
    }

    private boolean isShifted(int line) {
        return (line % 2 == 0) == evenShifted;
    }

    private int length() {
        return inColumns ? cellHeight : cellWidth;
    }

    private int tip() {
        return ((inColumns ? cellWidth : cellHeight) - side) / 2;
    }

    /** From one line to the next. */
    private int pitch() {
        return tip() + side;
    }
}
