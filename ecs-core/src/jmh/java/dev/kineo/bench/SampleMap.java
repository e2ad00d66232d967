package dev.kineo.bench;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Random;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import javax.imageio.ImageIO;

/** A square map of 256 sorts of tile in three layers, of which the first is full, the second half so and the third a quarter. */
public final class SampleMap {
    public static final int SIDE = 16;
    public static final int LAYERS = 3;
    public static final String SHEET = "tiles.png";

    private static final int SORTS = 256;

    private SampleMap() {}

    /** Writes it as TMX, with its cells as zlib or as CSV. */
    public static Path write(Path folder, int side, boolean compressed) throws IOException {
        BufferedImage sheet = new BufferedImage(SORTS, SORTS, BufferedImage.TYPE_INT_RGB);
        sheet.setRGB(
                0,
                0,
                SORTS,
                SORTS,
                new Random(1).ints(SORTS * SORTS).map(rgb -> rgb | 0x404040).toArray(),
                0,
                SORTS);
        ImageIO.write(sheet, "png", folder.resolve(SHEET).toFile());
        StringBuilder map = new StringBuilder("""
                <map orientation="orthogonal" width="%s" height="%1$s" tilewidth="%s" tileheight="%2$s">
                <tileset firstgid="1" tilewidth="%2$s" tileheight="%2$s"><image source="%s"/></tileset>
                """.formatted(side, SIDE, SHEET));
        for (int layer = 0; layer < LAYERS; layer++) {
            map.append("<layer name=\"%s\" width=\"%s\" height=\"%2$s\">".formatted(layer, side));
            if (compressed) {
                appendZlib(cells(layer, side), map);
            } else {
                appendCsv(cells(layer, side), side, map);
            }
            map.append("</data></layer>\n");
        }
        return Files.writeString(folder.resolve(compressed ? "zlib.tmx" : "csv.tmx"), map.append("</map>"));
    }

    /** The global ids of a layer, row by row. */
    public static int[] cells(int layer, int side) {
        return new Random(layer)
                .ints((long) side * side, 0, SORTS << layer)
                .map(number -> number < SORTS ? number + 1 : 0)
                .toArray();
    }

    private static void appendZlib(int[] cells, StringBuilder map) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * cells.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asIntBuffer().put(cells);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed, new Deflater(Deflater.BEST_SPEED))) {
            out.write(bytes.array());
        }
        map.append("<data encoding=\"base64\" compression=\"zlib\">")
                .append(Base64.getEncoder().encodeToString(packed.toByteArray()));
    }

    private static void appendCsv(int[] cells, int side, StringBuilder map) {
        map.append("<data encoding=\"csv\">");
        for (int i = 0; i < cells.length; i++) {
            map.append(i == 0 ? "" : ",").append(i % side == 0 ? "\n" : "").append(cells[i]);
        }
    }
}
