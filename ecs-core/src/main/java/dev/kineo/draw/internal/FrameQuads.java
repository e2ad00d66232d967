package dev.kineo.draw.internal;

import dev.kineo.scene.AssetException;
import dev.kineo.scene.Bounds;
import dev.kineo.scene.Picture;
import dev.kineo.scene.Slices;
import dev.kineo.scene.internal.geometry.Geometry;
import dev.kineo.scene.internal.geometry.Stretch;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;

/** Lays a frame over a box: stretched, in nine slices, or as tiles. */
public final class FrameQuads {
    /** With more tiles than this in view, each is a few pixels at most, and the frame is stretched instead. */
    private static final double MOST_TILES = 250_000;

    private final double[] edges = new double[16];
    private final Vector2d point = new Vector2d();
    private final Bounds seen = new Bounds();
    private final DrawList list;

    public FrameQuads(DrawList list) {
        this.list = list;
    }

    /** A column and a row as the list has them. One that is out of the picture's table is refused by the back end, or here. */
    static int frame(Picture picture, int column, int row) {
        if ((column | row) >>> DrawList.ROW_SHIFT != 0) {
            throw new AssetException(
                    "the picture \"%s\" has %s columns and %s rows, counted from 0, and so no frame %s, %s"
                            .formatted(picture.name(), picture.columns(), picture.rows(), column, row));
        }
        return column | row << DrawList.ROW_SHIFT;
    }

    /** Adds a frame over the unit square under a matrix, unless that is out of view. The size is the box's own, in pixels. */
    public void add(
            Picture picture, int column, int row, Matrix3x2d box, double width, double height, boolean tiled, int ink) {
        if (!list.clip().shows(box)) {
            return;
        }
        int frame = frame(picture, column, row);
        if (tiled
                && addTiles(
                        picture,
                        frame,
                        box,
                        Math.abs(width) / widthOf(picture, column, row),
                        Math.abs(height) / heightOf(picture, column, row),
                        ink)) {
            return;
        }
        if (picture.slices().equals(Slices.NONE)) {
            list.frame(picture, frame, ink, box.m20, box.m21, box.m00, box.m01, box.m10, box.m11);
            return;
        }
        Slices slices = picture.slices();
        slice(0, width, widthOf(picture, column, row), slices.left(), slices.right());
        slice(4, height, heightOf(picture, column, row), slices.top(), slices.bottom());
        for (int y = 4; y < 7; y++) {
            for (int x = 0; x < 3; x++) {
                if (edges[x] < edges[x + 1] && edges[y] < edges[y + 1]) {
                    list.part(
                            picture,
                            frame,
                            ink,
                            box,
                            edges[x],
                            edges[y],
                            edges[x + 1],
                            edges[y + 1],
                            edges[8 + x],
                            edges[8 + y],
                            edges[9 + x],
                            edges[9 + y]);
                }
            }
        }
    }

    /** Notes the four edges along one side: as shares of the box from an index on, and as shares of the frame eight places later. */
    private void slice(int at, double side, int frame, int start, int end) {
        edges[at + 1] = Stretch.border(side, start, end);
        edges[at + 2] = 1 - Stretch.border(side, end, start);
        edges[at + 3] = 1;
        edges[at + 9] = (double) start / frame;
        edges[at + 10] = 1 - (double) end / frame;
        edges[at + 11] = 1;
    }

    /** Adds only those that may be in view, so a floor of any length costs the same. Returns false if they are too many. */
    private boolean addTiles(Picture picture, int frame, Matrix3x2d box, double across, double down, int ink) {
        findSeen(box);
        double left = Math.floor(seen.left * across);
        double top = Math.floor(seen.top * down);
        double columns = Math.ceil(seen.right * across) - left;
        double rows = Math.ceil(seen.bottom * down) - top;
        if (!(columns * rows <= MOST_TILES)) {
            return false;
        }
        for (int row = 0; row < rows; row++) {
            double y = top + row;
            double high = Math.min(1, down - y);
            for (int column = 0; column < columns; column++) {
                double x = left + column;
                double wide = Math.min(1, across - x);
                list.part(
                        picture,
                        frame,
                        ink,
                        box,
                        x / across,
                        y / down,
                        (x + wide) / across,
                        (y + high) / down,
                        0,
                        0,
                        wide,
                        high);
            }
        }
        return true;
    }

    /** The part of the unit square that lies round what is in view. */
    private void findSeen(Matrix3x2d box) {
        Clip clip = list.clip();
        seen.left = 1;
        seen.top = 1;
        seen.right = 0;
        seen.bottom = 0;
        for (int corner = 0; corner < 4; corner++) {
            Geometry.solve(box, corner % 2 == 0 ? clip.left : clip.right, corner < 2 ? clip.top : clip.bottom, point);
            seen.left = Math.max(0, Math.min(seen.left, point.x));
            seen.top = Math.max(0, Math.min(seen.top, point.y));
            seen.right = Math.min(1, Math.max(seen.right, point.x));
            seen.bottom = Math.min(1, Math.max(seen.bottom, point.y));
        }
    }

    private static int widthOf(Picture picture, int column, int row) {
        return picture.isGrid()
                ? picture.frameWidth()
                : picture.frame(column, row).fullWidth();
    }

    private static int heightOf(Picture picture, int column, int row) {
        return picture.isGrid()
                ? picture.frameHeight()
                : picture.frame(column, row).fullHeight();
    }
}
