package dev.kineo.kit.maps.internal.read;

import dev.kineo.kit.maps.internal.Cells;
import dev.kineo.kit.maps.internal.Gid;
import dev.kineo.kit.maps.internal.TileContent;
import dev.kineo.kit.maps.internal.Tiles;
import dev.kineo.xml.Place;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.function.IntFunction;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import org.apache.commons.lang3.CharUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * Reads the cells of tile layers, in every encoding. A layer's size is counted against the limit before anything is
 * unpacked, and the unpacking stops at that size, so data that swells costs no more than a sound layer.
 */
final class CellReader {
    private static final long MOST_CELLS = 40_000_000;
    private static final long MOST_GID = 0xffffffffL;
    private static final int BLOCK = 1 << 14;
    private static final String SAVE_AGAIN = "save the map again from Tiled";

    private final Tiles tiles;
    private long room;

    /** The last column and row of any chunk so far. */
    private int right = -1;

    private int bottom = -1;

    CellReader(Tiles tiles) {
        this.tiles = tiles;
    }

    int columns() {
        return right + 1;
    }

    int rows() {
        return bottom + 1;
    }

    /** A layer with no size is in chunks. */
    Cells read(Part layer, TileContent.@Nullable Size size) {
        Part data = layer.data();
        if (data.text("compression").equals("zstd")) {
            throw data.place("compression")
                    .fault(
                            "the layer is compressed with zstd, which is not read; in Tiled's Map Properties, set the Tile Layer Format to CSV, zlib or gzip, and save again");
        }
        Cells.Builder cells = new Cells.Builder();
        if (size != null) {
            new Region(data, 0, 0, size.columns(), size.rows(), cells).read(layer, data);
        }
        for (Part chunk : size == null ? data.parts("chunk", "chunks") : List.<Part>of()) {
            int most = Cells.FARTHEST / 2;
            new Region(
                            chunk,
                            chunk.integer("x", -most, most),
                            chunk.integer("y", -most, most),
                            chunk.integer("width", 0, most),
                            chunk.integer("height", 0, most),
                            cells)
                    .read(chunk, data);
        }
        return cells.build();
    }

    /** The fault of an id that no tile has. */
    static String noTile(int cell, String where) {
        return "no tileset has the tile %s%s; add its tileset in Tiled, or replace the tile"
                .formatted(Gid.id(cell), where);
    }

    static boolean isGid(double number) {
        return number >= 0 && number <= MOST_GID && number == Math.rint(number);
    }

    /** A whole layer or a chunk, which is filled row by row. */
    private final class Region {
        private final Part source;
        private final int left;
        private final int top;
        private final int columns;
        private final int rows;
        private final Cells.Builder cells;
        private int column;
        private int row;

        Region(Part source, int left, int top, int columns, int rows, Cells.Builder cells) {
            this.source = source;
            this.left = left;
            this.top = top;
            this.columns = columns;
            this.rows = columns == 0 ? 0 : rows;
            this.cells = cells;
        }

        void read(Part sized, Part format) {
            room += Cells.room(left, top, columns, rows);
            if (room > MOST_CELLS) {
                throw sized.place()
                        .fault(
                                "with these %s x %s, the map's layers have over 40,000,000 cells, which is the limit; make it smaller, or split it"
                                        .formatted(columns, rows));
            }
            right = Math.max(right, left + columns - 1);
            bottom = Math.max(bottom, top + rows - 1);
            boolean base64 = format.choice("encoding", "csv", "base64").equals("base64");
            if (base64) {
                readBase64(!format.choice("compression", "none", "zlib", "gzip").equals("none"));
            } else if (format instanceof XmlPart && !format.text("encoding").isEmpty()) {
                readCsv();
            } else {
                readList();
            }
            if (row < rows) {
                throw source.place("data")
                        .fault("the data ends after %s of its %s x %s cells. Was the file cut short? %s"
                                .formatted(
                                        (long) row * columns + column,
                                        columns,
                                        rows,
                                        StringUtils.capitalize(SAVE_AGAIN)));
            }
        }

        private void readList() {
            double[] numbers = source.cells();
            IntFunction<Place> places = source::placeOfCell;
            for (int i = 0; i < numbers.length; i++) {
                if (!isGid(numbers[i])) {
                    throw places.apply(i).fault("this is not the id of a tile; write a whole number from 0");
                }
                add((int) (long) numbers[i], places, i);
            }
        }

        private void readCsv() {
            String text = source.content();
            IntFunction<Place> places = source::placeInContent;
            for (int at = skipSpace(text, 0); at < text.length(); ) {
                int start = at;
                long number = 0;
                for (; at < text.length() && number <= MOST_GID && CharUtils.isAsciiNumeric(text.charAt(at)); at++) {
                    number = number * 10 + text.charAt(at) - '0';
                }
                int end = skipSpace(text, at);
                if (at == start || number > MOST_GID || (end < text.length() && text.charAt(end) != ',')) {
                    throw places.apply(start)
                            .fault(
                                    "this is not the id of a tile; write whole numbers from 0, with commas between them");
                }
                add((int) number, places, start);
                at = skipSpace(text, end + 1);
            }
        }

        private void readBase64(boolean compressed) {
            IntFunction<Place> places = unused -> source.place("data");
            byte[] block = new byte[(int) Math.min(BLOCK, Integer.BYTES * ((long) columns * rows + 1))];
            try (InputStream in = open(decode(places.apply(0)), compressed)) {
                for (int length = in.readNBytes(block, 0, block.length);
                        length > 0;
                        length = in.readNBytes(block, 0, block.length)) {
                    for (ByteBuffer bytes = ByteBuffer.wrap(block, 0, length).order(ByteOrder.LITTLE_ENDIAN);
                            bytes.remaining() >= Integer.BYTES; ) {
                        add(bytes.getInt(), places, 0);
                    }
                }
            } catch (IOException damaged) {
                throw places.apply(0).fault("the compressed data is damaged or cut short; " + SAVE_AGAIN);
            }
        }

        private byte[] decode(Place place) {
            String text = StringUtils.deleteWhitespace(source.content());
            try {
                return Base64.getDecoder().decode(text);
            } catch (IllegalArgumentException malformed) {
                throw place.fault("the data is not base64, as its encoding says; " + SAVE_AGAIN);
            }
        }

        private void add(int cell, IntFunction<Place> places, int index) {
            if (row == rows) {
                throw places.apply(index)
                        .fault("the data holds more than its %s x %s cells, which is the limit that its size sets; %s"
                                .formatted(columns, rows, SAVE_AGAIN));
            }
            if (Gid.id(cell) != 0) {
                if (tiles.get(cell) == null) {
                    throw places.apply(index)
                            .fault(noTile(
                                    cell, ", which is in column %s of row %s".formatted(left + column, top + row)));
                }
                cells.set(left + column, top + row, cell);
            }
            if (++column == columns) {
                column = 0;
                row++;
            }
        }
    }

    /** As Tiled does, it tells zlib from gzip by the data. */
    private static InputStream open(byte[] bytes, boolean compressed) throws IOException {
        InputStream in = new ByteArrayInputStream(bytes);
        if (!compressed) {
            return in;
        }
        return bytes.length > 0 && bytes[0] == (byte) GZIPInputStream.GZIP_MAGIC
                ? new GZIPInputStream(in)
                : new InflaterInputStream(in);
    }

    private static int skipSpace(String text, int from) {
        int at = from;
        while (at < text.length() && text.charAt(at) <= ' ') {
            at++;
        }
        return at;
    }
}
