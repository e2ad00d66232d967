package dev.kineo.kit.maps.internal;

import dev.kineo.draw.Surface;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Filter;
import dev.kineo.scene.Picture;
import java.util.Arrays;
import java.util.Objects;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/**
 * Draws tiles. For a layer, it finds the cells whose tiles may reach into the view, copies them into a window with the
 * game's changes over them, and has the grid walk that window in the order of drawing. So a frame costs what is in view.
 */
public final class TilePainter implements Grid.Rows {
    /** With more cells than this along an axis of the view each is a speck, and only those in the middle are drawn. */
    private static final int MOST_ACROSS = 2048;

    private final Bounds area = new Bounds();
    private final CellRange range = new CellRange();
    private final Matrix3x2d placed = new Matrix3x2d();
    private final int[] filled = new int[MOST_ACROSS + 1];
    private int[] window = {};

    private @Nullable Surface surface;
    private @Nullable Tiles tiles;
    private Filter filter = Filter.LINEAR;
    private long time;

    /** Draws a layer as it is at a time in milliseconds. */
    public void layer(TileContent content, Cells edits, Filter filter, long time, Surface surface) {
        Tiles all = content.tiles;
        surface.view(area);
        area.left -= all.pictures.right - all.grid.cellWidth();
        area.top -= all.pictures.bottom - all.grid.cellHeight();
        area.right -= all.pictures.left;
        area.bottom -= all.pictures.top;
        all.grid.cover(area, range);
        Cells cells = content.cells;
        range.intersect(
                Math.min(cells.left(), edits.left()),
                Math.min(cells.top(), edits.top()),
                Math.max(cells.right(), edits.right()),
                Math.max(cells.bottom(), edits.bottom()));
        if (range.isEmpty()) {
            return;
        }
        range.limit(MOST_ACROSS);
        int size = range.columns() * range.rows();
        if (window.length < size) {
            window = new int[size + size / 4];
        }
        Arrays.fill(window, 0, size, 0);
        cells.copy(range, window, false);
        edits.copy(range, window, true);
        this.surface = surface;
        this.filter = filter;
        this.time = time;
        tiles = all;
        all.grid.walk(range, area, this);
        tiles = null;
    }

    @Override
    public void row(int column, int row, int count, int columnStep, int rowStep, double pixelStep) {
        Tiles all = Objects.requireNonNull(tiles);
        Surface on = Objects.requireNonNull(surface);
        Grid grid = all.grid;
        double first = grid.left(column, row);
        double bottom = grid.top(column, row) + grid.cellHeight();
        int at = (row - range.top) * range.columns() + column - range.left;
        int step = rowStep * range.columns() + columnStep;
        // The cells that are not empty are picked out with no branch, since the processor could not foresee them.
        int found = 0;
        for (int i = 0; i < count; i++) {
            filled[found] = i;
            found += -Gid.id(window[at + i * step]) >>> (Integer.SIZE - 1);
        }
        for (int i = 0; i < found; i++) {
            int cell = window[at + filled[i] * step];
            double left = first + filled[i] * pixelStep;
            Tile tile = all.get(cell);
            if (tile == null) {
                continue;
            }
            if (tile.isPlain() && cell == Gid.id(cell)) {
                on.frame(
                        tile.picture(filter),
                        tile.column,
                        tile.row,
                        left,
                        bottom - tile.height,
                        tile.width,
                        0,
                        0,
                        tile.height);
            } else {
                tile(
                        tile.shownAt(time),
                        filter,
                        cell,
                        all.hexagonal,
                        left,
                        bottom,
                        tile.widthIn(grid),
                        tile.heightIn(grid),
                        on);
            }
        }
    }

    /** Draws a tile that stands in a box, which is given by its bottom left corner and its size. */
    public void tile(
            Tile tile,
            Filter filter,
            int flags,
            boolean hexagonal,
            double left,
            double bottom,
            double width,
            double height,
            Surface on) {
        Matrix3x2d at = tile.place(flags, hexagonal, width, height, placed);
        on.frame(
                tile.picture(filter),
                tile.column,
                tile.row,
                left + at.m20,
                bottom + at.m21,
                at.m00,
                at.m01,
                at.m10,
                at.m11);
    }

    /** Draws a picture at 0,0, and where it repeats, again and again to the edges of the view. */
    public void picture(Picture picture, boolean repeatsX, boolean repeatsY, Surface on) {
        int width = picture.frameWidth();
        int height = picture.frameHeight();
        on.view(area);
        range.set(
                CellRange.floor(area.left / width),
                CellRange.floor(area.top / height),
                CellRange.floor(area.right / width),
                CellRange.floor(area.bottom / height));
        int columns = repeatsX ? Cells.FARTHEST : 0;
        int rows = repeatsY ? Cells.FARTHEST : 0;
        range.intersect(-columns, -rows, columns, rows);
        range.limit(MOST_ACROSS);
        for (int row = range.top; row <= range.bottom; row++) {
            for (int column = range.left; column <= range.right; column++) {
                on.frame(picture, 0, 0, (double) column * width, (double) row * height, width, 0, 0, height);
            }
        }
    }
}
