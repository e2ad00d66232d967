package dev.kineo.render.maps;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;

/**
 * Writes a map of random layers, objects and tilesets whose every pixel differs. All falls on whole pixels, where two
 * renderers must agree exactly, and no layer is shifted left or up, which would move the corner of Tiled's picture.
 */
final class RandomMap {
    private static final List<String> ORIENTATIONS = List.of("orthogonal", "isometric", "staggered", "hexagonal");
    private static final int CHUNK = 16;

    final int cellWidth;
    final int cellHeight;

    /** How many cells lie left of and above cell 0,0. */
    final int before;

    private final Random random;
    private final Path folder;
    private final String orientation;
    private final int columns;
    private final int rows;
    private final List<Integer> ids = new ArrayList<>();
    private int pictures;

    RandomMap(int seed, Random random, Path folder) {
        this.random = random;
        this.folder = folder;
        orientation = ORIENTATIONS.get(seed % ORIENTATIONS.size());
        before = seed % (2 * ORIENTATIONS.size()) == 0 ? CHUNK : 0;
        cellHeight = even(8, 20);
        cellWidth = orientation.equals("isometric") ? 2 * cellHeight : even(8, 28);
        columns = 2 + random.nextInt(20);
        rows = 2 + random.nextInt(20);
    }

    Path write() throws IOException {
        StringBuilder map = new StringBuilder(
                "<map version='1.8' orientation='%s' renderorder='%s' width='%s' height='%s' tilewidth='%s' tileheight='%s' hexsidelength='%s' staggeraxis='%s' staggerindex='%s' infinite='%s'>\n"
                        .formatted(
                                orientation,
                                any("right-down", "right-up", "left-down", "left-up"),
                                columns,
                                rows,
                                cellWidth,
                                cellHeight,
                                even(0, 6),
                                any("x", "y"),
                                any("odd", "even"),
                                before / CHUNK));
        for (int first = 1; first < 60; first += 20) {
            map.append(tileset(first));
        }
        map.append(tileLayer("")).append(layers(2));
        return Files.writeString(folder.resolve("map.tmx"), map.append("</map>"));
    }

    private String tileset(int first) throws IOException {
        int width = random.nextBoolean() ? cellWidth : even(4, 40);
        int height = random.nextBoolean() ? cellHeight : even(4, 40);
        int margin = random.nextInt(3);
        int spacing = random.nextInt(3);
        StringBuilder set = new StringBuilder(
                "<tileset firstgid='%s' name='s%1$s' tilewidth='%s' tileheight='%s' margin='%s' spacing='%s' objectalignment='%s'>"
                        .formatted(
                                first,
                                width,
                                height,
                                margin,
                                spacing,
                                any("unspecified", "unspecified", "topleft", "center", "right", "bottom")));
        if (random.nextInt(3) == 0) {
            set.append("<tileoffset x='%s' y='%s'/>".formatted(random.nextInt(-6, 7), random.nextInt(-6, 7)));
        }
        if (random.nextInt(3) == 0) {
            for (int id = 0; id < 9; id += 1 + random.nextInt(3)) {
                set.append("<tile id='%s'>%s</tile>"
                        .formatted(
                                id,
                                image(id == 0 ? width : even(2, width), id == 0 ? height : even(2, height), false)));
                ids.add(first + id);
            }
        } else {
            set.append(image(
                    2 * margin + 3 * width + 2 * spacing, 2 * margin + 2 * height + spacing, random.nextBoolean()));
            set.append(
                    "<tile id='1'><animation><frame tileid='4' duration='70'/><frame tileid='1' duration='130'/><frame tileid='2' duration='40'/></animation></tile>");
            IntStream.range(first, first + 6).forEach(ids::add);
        }
        return set.append("</tileset>\n").toString();
    }

    private String image(int width, int height, boolean keyed) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        int clear = keyed ? 0xffff00ff : 0;
        image.setRGB(
                0,
                0,
                width,
                height,
                random.ints((long) width * height)
                        .map(bits -> bits >>> 30 == 0 ? clear : bits | 0xff000000)
                        .toArray(),
                0,
                width);
        String name = pictures++ + ".png";
        ImageIO.write(image, "png", folder.resolve(name).toFile());
        return "<image source='%s' width='%s' height='%s'%s/>"
                .formatted(name, width, height, keyed ? " trans='ff00ff'" : "");
    }

    private String layers(int depth) throws IOException {
        StringBuilder layers = new StringBuilder();
        for (int count = 1 + depth; count > 0; count--) {
            String look = "offsetx='%s' offsety='%s' opacity='%s' visible='%s' %s"
                    .formatted(
                            random.nextInt(9),
                            random.nextInt(9),
                            any("1", "1", "0.6"),
                            random.nextInt(8) == 0 ? 0 : 1,
                            any("", "", "tintcolor='#ffc080'", "tintcolor='#c080ffff'"));
            layers.append(
                    switch (random.nextInt(depth > 0 ? 4 : 3)) {
                        case 0 -> tileLayer(look);
                        case 1 -> objectLayer(look);
                        case 2 ->
                            "<imagelayer %s repeatx='%s' repeaty='%s'>%s</imagelayer>\n"
                                    .formatted(
                                            look,
                                            random.nextInt(2),
                                            random.nextInt(4) / 3,
                                            image(random.nextInt(9, 50), random.nextInt(9, 50), random.nextBoolean()));
                        default -> "<group %s>%s</group>\n".formatted(look, layers(depth - 1));
                    });
        }
        return layers.toString();
    }

    private String objectLayer(String look) {
        // On an isometric map Tiled's editor sorts by the y on screen, as Kineo does, but its rasteriser does not.
        StringBuilder layer = new StringBuilder("<objectgroup %s draworder='%s'>"
                .formatted(look, orientation.equals("isometric") ? "index" : any("index", "topdown")));
        for (int i = 0; i < 8; i++) {
            layer.append("<object gid='%s' x='%s' y='%s' rotation='%s' visible='%s'/>"
                    .formatted(
                            id() | (long) random.nextInt(4) << 30,
                            even(0, 150),
                            even(0, 150),
                            any("0", "0", "90", "180", "-90"),
                            random.nextInt(8) == 0 ? 0 : 1));
        }
        return layer.append("</objectgroup>\n").toString();
    }

    private String tileLayer(String look) throws IOException {
        String format = any(
                "",
                "encoding='csv'",
                "encoding='base64'",
                "encoding='base64' compression='zlib'",
                "encoding='base64' compression='gzip'");
        StringBuilder data = new StringBuilder(before == 0 ? cells(format, columns * rows) : "");
        for (int i = 0; before > 0 && i < 3; i++) {
            data.append("<chunk x='%s' y='%s' width='16' height='16'>%s</chunk>"
                    .formatted(i % 2 * CHUNK - before, Math.min(i, 1) * CHUNK - before, cells(format, CHUNK * CHUNK)));
        }
        return "<layer width='%s' height='%s' %s><data %s>%s</data></layer>\n"
                .formatted(columns, rows, look, format, data);
    }

    /** A turn by 60 degrees falls between pixels, so hexagons are only mirrored. */
    private String cells(String format, int count) throws IOException {
        long flags = orientation.equals("hexagonal") ? 0xc0000000L : 0xe0000000L;
        long[] cells = IntStream.range(0, count)
                .mapToLong(
                        i -> random.nextInt(3) == 0 ? 0 : id() | (random.nextBoolean() ? random.nextLong() & flags : 0))
                .toArray();
        if (!format.contains("base64")) {
            return Arrays.stream(cells)
                    .mapToObj(cell -> (format.isEmpty() ? "<tile gid='%s'/>" : "%s").formatted(cell))
                    .collect(Collectors.joining(format.isEmpty() ? "" : ","));
        }
        ByteBuffer bytes = ByteBuffer.allocate(4 * count).order(ByteOrder.LITTLE_ENDIAN);
        Arrays.stream(cells).forEach(cell -> bytes.putInt((int) cell));
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = format.contains("zlib")
                ? new DeflaterOutputStream(packed)
                : format.contains("gzip") ? new GZIPOutputStream(packed) : packed) {
            out.write(bytes.array());
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    private int id() {
        return ids.get(random.nextInt(ids.size()));
    }

    private int even(int least, int most) {
        return 2 * random.nextInt(least / 2, most / 2 + 1);
    }

    private String any(String... options) {
        return options[random.nextInt(options.length)];
    }
}
