package dev.kineo.kit.atlases.internal;

import dev.kineo.load.GameFile;
import dev.kineo.scene.Picture;
import dev.kineo.xml.Place;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * libGDX's atlas, old and new. A line with no colon names a page if a blank line is before it, and else a frame; the lines with
 * colons that follow are its fields. Frames are turned anticlockwise, and their trim is measured from below.
 */
final class GdxAtlas {
    private static final Pattern LINE = Pattern.compile("(?m)^.*$");

    private final AtlasBuilder atlas = new AtlasBuilder();
    private final GameFile file;
    private @Nullable Page page;

    private GdxAtlas(GameFile file) {
        this.file = file;
    }

    static Picture read(GameFile file) {
        GdxAtlas reader = new GdxAtlas(file);
        Entry entry = null;
        boolean afterBlank = true;
        for (Matcher lines = LINE.matcher(file.text()); lines.find(); ) {
            String line = lines.group().strip();
            int colon = line.indexOf(':');
            if (line.isEmpty()) {
                afterBlank = true;
            } else if (colon < 0) {
                reader.take(entry);
                entry = new Entry(line, afterBlank, file.place(lines.start()), new HashMap<>());
                afterBlank = false;
            } else if (entry != null) {
                entry.fields.put(
                        line.substring(0, colon).strip(),
                        new Field(line.substring(colon + 1).strip(), file.place(lines.start())));
            }
        }
        reader.take(entry);
        return reader.atlas.build(file.path());
    }

    private void take(@Nullable Entry entry) {
        if (entry != null && entry.isPage) {
            page = new Page(file, entry.name, entry.place, entry.text("pma").equals("true"));
        } else if (entry != null) {
            frame(entry).addTo(atlas, Objects.requireNonNull(page));
        }
    }

    private static PackedFrame frame(Entry entry) {
        long index = entry.has("index") ? (long) entry.numbers("index", 1)[0] : -1;
        PackedFrame frame = new PackedFrame(index < 0 ? entry.name : entry.name + '_' + index, entry.place);
        double[] bounds = entry.has("xy")
                ? ArrayUtils.addAll(entry.numbers("xy", 2), entry.numbers("size", 2))
                : entry.numbers("bounds", 4);
        frame.x = bounds[0];
        frame.y = bounds[1];
        frame.width = bounds[2];
        frame.height = bounds[3];
        if (entry.has("offsets") || entry.has("orig")) {
            double[] trim = entry.has("orig")
                    ? ArrayUtils.addAll(entry.numbers("offset", 2), entry.numbers("orig", 2))
                    : entry.numbers("offsets", 4);
            frame.fullWidth = trim[2];
            frame.fullHeight = trim[3];
            frame.left = trim[0];
            frame.top = frame.wholeHeight() - frame.height - trim[1];
        }
        frame.turns = switch (entry.text("rotate")) {
            case "", "false", "0" -> 0;
            case "true", "90" -> 3;
            case "180" -> 2;
            case "270" -> 1;
            default -> throw frame.fault("is turned by no whole quarter; write true, false, 90, 180 or 270 for rotate");
        };
        return frame;
    }

    private record Field(String text, Place place) {}

    private record Entry(String name, boolean isPage, Place place, Map<String, Field> fields) {
        boolean has(String key) {
            return fields.containsKey(key);
        }

        String text(String key) {
            Field field = fields.get(key);
            return field == null ? "" : field.text;
        }

        double[] numbers(String key, int count) {
            Field field = fields.get(key);
            if (field == null) {
                throw place.fault("the frame %s has no %s; if the file was cut short, export it again"
                        .formatted(AtlasBuilder.quote(name), key));
            }
            return NumberList.parse(field.text, count, key, field.place);
        }
    }
}
