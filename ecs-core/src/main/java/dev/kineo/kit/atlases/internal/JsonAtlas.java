package dev.kineo.kit.atlases.internal;

import dev.kineo.load.GameFile;
import dev.kineo.scene.AssetException;
import dev.kineo.scene.Picture;
import dev.kineo.xml.JsonValue;
import dev.kineo.xml.Place;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.EnumUtils;

/** The JSON of TexturePacker and of Aseprite, as a hash or an array; with Phaser's several pages, and PixiJS's animations. */
final class JsonAtlas {
    private static final double LONGEST_MILLISECONDS = 1e9;

    private final AtlasBuilder atlas = new AtlasBuilder();
    private final GameFile file;

    private JsonAtlas(GameFile file) {
        this.file = file;
    }

    static boolean recognizes(JsonValue root) {
        return root.type() == JsonValue.Type.OBJECT
                && (root.find("frames").isPresent() || root.find("textures").isPresent());
    }

    static Picture read(GameFile file) {
        JsonAtlas reader = new JsonAtlas(file);
        JsonValue root = file.json();
        Optional<JsonValue> meta = root.find("meta");
        if (root.find("frames").isPresent()) {
            reader.page(root.get("frames"), meta.flatMap(about -> about.find("image")));
        } else {
            root.get("textures")
                    .items()
                    .forEach(texture -> reader.page(texture.get("frames"), Optional.of(texture.get("image"))));
        }
        meta.flatMap(about -> about.find("frameTags"))
                .ifPresent(tags -> tags.items().forEach(reader::tag));
        root.find("animations").ifPresent(animations -> animations.members().forEach(reader::animation));
        return reader.atlas.build(file.path());
    }

    private void page(JsonValue frames, Optional<JsonValue> image) {
        Page page = image.map(name -> new Page(file, name.text(), name.place(), false))
                .orElseGet(() -> Page.ofOwnName(file, frames.place(), false));
        if (frames.type() == JsonValue.Type.ARRAY) {
            frames.items()
                    .forEach(frame -> frame(
                                    frame.find("filename").map(JsonValue::text).orElse(""), frame)
                            .addTo(atlas, page));
        } else {
            frames.members().forEach((name, frame) -> frame(name, frame).addTo(atlas, page));
        }
    }

    private static PackedFrame frame(String name, JsonValue json) {
        JsonValue rectangle = json.get("frame");
        PackedFrame frame = new PackedFrame(name, rectangle.place());
        if (json.find("triangles").isPresent()) {
            throw frame.polygonFault();
        }
        frame.x = rectangle.get("x").number();
        frame.y = rectangle.get("y").number();
        frame.width = rectangle.get("w").number();
        frame.height = rectangle.get("h").number();
        frame.turns = json.find("rotated").filter(JsonValue::flag).isPresent() ? 1 : 0;
        json.find("sourceSize").ifPresent(size -> {
            frame.fullWidth = size.get("w").number();
            frame.fullHeight = size.get("h").number();
            json.find("spriteSourceSize").ifPresent(kept -> trim(frame, kept));
        });
        json.find("pivot").or(() -> json.find("anchor")).ifPresent(pivot -> {
            frame.pivotX = pivot.get("x").number();
            frame.pivotY = pivot.get("y").number();
        });
        json.find("duration").ifPresent(duration -> {
            if (duration.number() < 0 || duration.number() > LONGEST_MILLISECONDS) {
                throw duration.place().fault("a frame cannot last this long; give its duration in milliseconds");
            }
            frame.seconds = duration.number() / 1000;
        });
        return frame;
    }

    /** Aseprite's inner padding counts in the stored rectangle, but not in what was kept of the frame. */
    private static void trim(PackedFrame frame, JsonValue kept) {
        frame.left = kept.get("x").number();
        frame.top = kept.get("y").number();
        double padding = frame.width - kept.find("w").map(JsonValue::number).orElse(frame.width);
        if (padding > 0
                && padding % 2 == 0
                && padding == frame.height - kept.get("h").number()) {
            frame.x += padding / 2;
            frame.y += padding / 2;
            frame.width -= padding;
            frame.height -= padding;
        }
    }

    private void tag(JsonValue tag) {
        String written = tag.find("direction").map(JsonValue::text).orElse("forward");
        Direction direction = EnumUtils.getEnumIgnoreCase(Direction.class, written);
        if (direction == null) {
            throw tag.get("direction")
                    .place()
                    .fault("there is no direction " + AtlasBuilder.quote(written)
                            + "; write forward, reverse, pingpong or pingpong_reverse");
        }
        at(
                tag.place(),
                () -> atlas.tag(
                        tag.get("name").text(),
                        (int) tag.get("from").number(),
                        (int) tag.get("to").number(),
                        direction));
    }

    private void animation(String name, JsonValue frames) {
        List<Integer> indexes = frames.items().stream()
                .map(frame -> atlas.indexOf(frame.text())
                        .orElseThrow(() -> frame.place()
                                .fault("this atlas has no frame " + AtlasBuilder.quote(frame.text())
                                        + "; pack all frames of an animation into one")))
                .toList();
        at(frames.place(), () -> atlas.tag(name, indexes));
    }

    private static void at(Place place, Runnable adding) {
        try {
            adding.run();
        } catch (AssetException refused) {
            throw place.fault(String.valueOf(refused.getMessage()));
        }
    }
}
