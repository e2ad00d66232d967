package dev.kineo.kit.atlases.internal;

import dev.kineo.load.GameFile;
import dev.kineo.scene.Picture;
import dev.kineo.xml.XmlElement;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The XML of Starling and Sparrow. A turned frame gives the size that it takes in the page, and a pivot is in pixels. */
final class StarlingAtlas {
    private StarlingAtlas() {}

    static Picture read(GameFile file) {
        XmlElement root = file.xml();
        List<XmlElement> textures = root.children("SubTexture");
        if (textures.isEmpty()) {
            throw root.place().fault("this atlas has no <SubTexture>; export it for Starling or Sparrow, or as JSON");
        }
        Page page = root.has("imagePath")
                ? new Page(file, root.text("imagePath"), root.place("imagePath"), false)
                : Page.ofOwnName(file, root.place(), false);
        AtlasBuilder atlas = new AtlasBuilder();
        Map<String, XmlElement> pivots = new HashMap<>();
        for (XmlElement texture : textures) {
            PackedFrame frame = frame(texture);
            // Adobe Animate writes the pivot of an animation on its first frame alone.
            String stem = AtlasBuilder.stem(texture.text("name"));
            if (texture.has("pivotX") || texture.has("pivotY")) {
                pivots.put(stem, texture);
            }
            XmlElement pivot = pivots.get(stem);
            if (pivot != null) {
                frame.pivotX = pivot.number("pivotX", 0) / frame.wholeWidth();
                frame.pivotY = pivot.number("pivotY", 0) / frame.wholeHeight();
            }
            frame.addTo(atlas, page);
        }
        return atlas.build(file.path());
    }

    private static PackedFrame frame(XmlElement texture) {
        PackedFrame frame = new PackedFrame(texture.text("name"), texture.place());
        boolean turned = List.of("true", "1").contains(texture.text("rotated").toLowerCase(Locale.ROOT));
        frame.x = texture.number("x");
        frame.y = texture.number("y");
        frame.width = texture.number(turned ? "height" : "width");
        frame.height = texture.number(turned ? "width" : "height");
        frame.turns = turned ? 1 : 0;
        frame.fullWidth = texture.number("frameWidth", 0);
        frame.fullHeight = texture.number("frameHeight", 0);
        frame.left = -texture.number("frameX", 0);
        frame.top = -texture.number("frameY", 0);
        return frame;
    }
}
