package dev.kineo.kit.atlases.internal.aseprite;

/**
 * What one layer holds in one frame.
 *
 * @param opacity from 0 to 255
 * @param z how many layers later it is drawn
 */
record Cel(Layer layer, int x, int y, int opacity, int z, Content content) {
    /** Pixels or tiles. */
    sealed interface Content {}

    /** Rows of cells of so many bytes each, as the file has them. */
    record Grid(int width, int height, int cellBytes, Bytes data, boolean compressed) implements Content {
        int length() {
            return width * height * cellBytes;
        }

        byte[] unpack() {
            if (!compressed) {
                return data.copy();
            }
            byte[] cells = new byte[length()];
            data.inflate(cells.length, cells);
            return cells;
        }
    }

    /** A grid of tiles. The masks pick a cell's tile, and how that is mirrored. */
    record Tiles(Grid cells, Tileset tileset, int idMask, int flipX, int flipY, int flipDiagonal) implements Content {}

    /** Tiles one beneath the other. */
    record Tileset(int tileHeight, Grid pixels) {}
}
