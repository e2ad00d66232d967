package dev.kineo.kit.atlases.internal;

import dev.kineo.load.GameFile;
import dev.kineo.scene.Picture;
import dev.kineo.xml.XmlElement;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Cocos2d's property list, formats 0 to 3. An offset runs from the middle of the whole frame to that of what was kept, with y up. */
final class PlistAtlas {
    private static final int NEWEST_FORMAT = 3;

    private PlistAtlas() {}

    static Picture read(GameFile file) {
        if (new String(file.head(), StandardCharsets.ISO_8859_1).startsWith("bplist")) {
            throw file.place(0).fault("this is a binary property list; save it as XML, as plutil -convert xml1 does");
        }
        XmlElement plist = file.xml();
        Dict root =
                Dict.of(plist.children().isEmpty() ? plist : plist.children().get(0));
        Dict frames = Dict.of(root.get("frames"));
        Dict metadata = root.has("metadata") ? Dict.of(root.get("metadata")) : new Dict(plist, Map.of());
        double format = metadata.number("format", 0);
        if (format < 0 || format > NEWEST_FORMAT || format != Math.rint(format)) {
            throw metadata.get("format")
                    .place()
                    .fault("only the formats 0 to 3 are known; export the atlas as one of those");
        }
        boolean premultiplied = metadata.flag("premultiplyAlpha");
        Page page = Stream.of("textureFileName", "realTextureFileName")
                .filter(key -> metadata.has(key) && !metadata.get(key).content().isBlank())
                .map(metadata::get)
                .findFirst()
                .map(name -> new Page(file, name.content().strip(), name.place(), premultiplied))
                .orElseGet(() -> Page.ofOwnName(file, plist.place(), premultiplied));
        AtlasBuilder atlas = new AtlasBuilder();
        frames.values.forEach((name, element) -> {
            Dict entry = Dict.of(element);
            frame(name, entry, (int) format).addTo(atlas, page);
            if (entry.has("aliases")) {
                entry.get("aliases").children().forEach(alias -> atlas.alias(alias.content()));
            }
        });
        return atlas.build(file.path());
    }

    private static PackedFrame frame(String name, Dict entry, int format) {
        PackedFrame frame = new PackedFrame(name, entry.element.place());
        if (entry.has("triangles")) {
            throw frame.polygonFault();
        }
        boolean newest = format == NEWEST_FORMAT;
        double[] rectangle = format == 0
                ? entry.each("x", "y", "width", "height")
                : entry.numbers(newest ? "textureRect" : "frame", 4);
        double[] offset =
                format == 0 ? entry.eachOrZero("offsetX", "offsetY") : entry.pair(newest ? "spriteOffset" : "offset");
        double[] full = format == 0
                ? entry.eachOrZero("originalWidth", "originalHeight")
                : entry.pair(newest ? "spriteSourceSize" : "sourceSize");
        double[] size =
                newest && entry.has("spriteSize") ? entry.pair("spriteSize") : Arrays.copyOfRange(rectangle, 2, 4);
        frame.x = rectangle[0];
        frame.y = rectangle[1];
        frame.width = size[0];
        frame.height = size[1];
        frame.turns = format >= 2 && entry.flag(newest ? "textureRotated" : "rotated") ? 1 : 0;
        frame.fullWidth = Math.abs(full[0]);
        frame.fullHeight = Math.abs(full[1]);
        frame.left = (frame.wholeWidth() - frame.width) / 2 + offset[0];
        frame.top = (frame.wholeHeight() - frame.height) / 2 - offset[1];
        if (entry.has("anchor")) {
            double[] anchor = entry.pair("anchor");
            frame.pivotX = anchor[0];
            frame.pivotY = 1 - anchor[1];
        }
        return frame;
    }

    /** A {@code dict} and its values by their keys. */
    private record Dict(XmlElement element, Map<String, XmlElement> values) {
        static Dict of(XmlElement element) {
            if (!element.name().equals("dict")) {
                throw element.place().fault("a <dict> should stand here; export the atlas again, for Cocos2d");
            }
            List<XmlElement> children = element.children();
            Map<String, XmlElement> values = new LinkedHashMap<>();
            for (int i = 0; i < children.size(); i += 2) {
                if (!children.get(i).name().equals("key") || i + 1 == children.size()) {
                    throw children.get(i)
                            .place()
                            .fault("a <key> and then its value should stand here; export the atlas again");
                }
                values.put(children.get(i).content(), children.get(i + 1));
            }
            return new Dict(element, values);
        }

        boolean has(String key) {
            return values.containsKey(key);
        }

        XmlElement get(String key) {
            XmlElement value = values.get(key);
            if (value == null) {
                throw element.place()
                        .fault("this <dict> has no key \"%s\"; export the atlas again, for Cocos2d".formatted(key));
            }
            return value;
        }

        boolean flag(String key) {
            return has(key) && get(key).name().equals("true");
        }

        double number(String key, double otherwise) {
            return has(key) ? numbers(key, 1)[0] : otherwise;
        }

        double[] each(String... keys) {
            return Stream.of(keys).mapToDouble(key -> numbers(key, 1)[0]).toArray();
        }

        double[] eachOrZero(String... keys) {
            return Stream.of(keys).mapToDouble(key -> number(key, 0)).toArray();
        }

        double[] pair(String key) {
            return has(key) ? numbers(key, 2) : new double[2];
        }

        /** A bare number, or several in braces. */
        double[] numbers(String key, int count) {
            return NumberList.parse(
                    StringUtils.replaceChars(get(key).content(), "{}", ""), count, key, get(key).place());
        }
    }
}
