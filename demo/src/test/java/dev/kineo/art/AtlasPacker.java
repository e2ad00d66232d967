package dev.kineo.art;

import java.awt.Point;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Packs frames into one picture, in rows by their height, and describes them as TexturePacker's JSON does. */
final class AtlasPacker {
    private static final int WIDTH = 1024;
    private static final int GAP = 2;

    private final Map<String, BufferedImage> frames = new LinkedHashMap<>();

    void sprite(String name, int width, int height, Consumer<Pen> painting) {
        Pen pen = new Pen(width, height, 2);
        pen.at(width / 2.0, height / 2.0, 1, () -> painting.accept(pen));
        frames.put(name, pen.image());
    }

    /** Numbered frames, which make a clip. Each is painted with its share of the whole. */
    void clip(String name, int count, int width, int height, ObjDoubleConsumer<Pen> painting) {
        IntStream.range(0, count)
                .forEach(frame -> sprite(
                        name + "_" + (frame + 1), width, height, pen -> painting.accept(pen, (double) frame / count)));
    }

    void save(Path folder, String name) throws IOException {
        Map<String, Point> places = new HashMap<>();
        Point next = new Point(0, 0);
        int bottom = 0;
        for (String frame : frames.keySet().stream()
                .sorted(Comparator.comparing(key -> -frames.get(key).getHeight()))
                .toList()) {
            BufferedImage image = frames.get(frame);
            if (next.x + image.getWidth() > WIDTH) {
                next.setLocation(0, bottom + GAP);
            }
            places.put(frame, new Point(next));
            bottom = Math.max(bottom, next.y + image.getHeight());
            next.x += image.getWidth() + GAP;
        }
        BufferedImage page = new BufferedImage(WIDTH, bottom, BufferedImage.TYPE_INT_ARGB);
        StringJoiner json =
                new StringJoiner(",\n", "{\"frames\": {\n", "\n}, \"meta\": {\"image\": \"" + name + ".png\"}}\n");
        frames.forEach((frame, image) -> {
            Point at = places.get(frame);
            page.getRaster().setRect(at.x, at.y, image.getRaster());
            json.add("  \"" + frame
                    + "\": {\"frame\": {\"x\": %s, \"y\": %s, \"w\": %s, \"h\": %s}}"
                            .formatted(at.x, at.y, image.getWidth(), image.getHeight()));
        });
        ImageIO.write(page, "png", folder.resolve(name + ".png").toFile());
        Files.writeString(folder.resolve(name + ".json"), json.toString());
    }
}
