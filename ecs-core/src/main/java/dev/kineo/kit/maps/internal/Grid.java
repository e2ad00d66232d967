package dev.kineo.kit.maps.internal;

import dev.kineo.scene.Bounds;
import org.joml.Vector2d;

/** How a map's cells lie, in pixels from its top left corner. */
public sealed interface Grid permits OrthogonalGrid, IsometricGrid, StaggeredGrid {
    int cellWidth();

    int cellHeight();

    /** The left edge of the rectangle round a cell. A tile stands in that rectangle's bottom left corner. */
    double left(int column, int row);

    double top(int column, int row);

    int columnAt(double x, double y);

    int rowAt(double x, double y);

    /** The width of a map of so many cells. */
    double width(int columns, int rows);

    double height(int columns, int rows);

    /** Sets a range so that it holds every cell whose rectangle meets an area. */
    void cover(Bounds area, CellRange dest);

    /** Visits, in the order of drawing, at least those cells of a range whose rectangle meets an area. */
    void walk(CellRange range, Bounds area, Rows rows);

    /** Where a place is that an object of the map states. */
    Vector2d locate(double x, double y);

    /** The same grid, with the corner of cell 0,0 as its own. */
    Grid fromFirstCell();

    /** Takes cells that lie side by side on screen. */
    interface Rows {
        /** So many cells from a first one on, each of them so many columns, rows and pixels from the last. */
        void row(int column, int row, int count, int columnStep, int rowStep, double pixelStep);
    }
}
