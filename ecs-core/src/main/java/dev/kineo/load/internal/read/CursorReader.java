package dev.kineo.load.internal.read;

import dev.kineo.load.internal.compile.Compilation;
import dev.kineo.load.internal.compile.Resources;
import dev.kineo.load.internal.compile.Tag;
import dev.kineo.scene.Cursor;
import dev.kineo.scene.Picture;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.SourceLocation;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads an attribute that names a cursor, and the hotspots of the pictures that it may name. */
public final class CursorReader {
    private static final String HOTSPOT = "hotspot";

    private final Map<String, Cursor> withHotspots = new HashMap<>();
    private final Compilation compilation;

    public CursorReader(Compilation compilation) {
        this.compilation = compilation;
    }

    /** Checks and keeps the hotspot of a {@code res} that has been declared. */
    public void declare(Tag resource) {
        String id = resource.string("id");
        Object asset = compilation.resources.asset(id);
        if (asset == null || !resource.isKnown(HOTSPOT)) {
            return;
        }
        double[] at = resource.numbers(HOTSPOT);
        if (!(asset instanceof Picture picture)) {
            resource.error(HOTSPOT, "only a picture has a hotspot; remove it");
        } else if (at.length != 2 || at[0] != Math.rint(at[0]) || at[1] != Math.rint(at[1])) {
            resource.error(HOTSPOT, "a hotspot is two whole numbers; write its x and y, as in hotspot=\"8 8\"");
        } else {
            try {
                withHotspots.put(id, new Cursor.Image(picture, (int) at[0], (int) at[1]));
            } catch (IllegalArgumentException outside) {
                resource.error(HOTSPOT, String.valueOf(outside.getMessage()));
            }
        }
    }

    /** Null if it is absent or faulty. A picture of the game wins over a shape, so that shapes can be added later. */
    public @Nullable Cursor read(Tag tag, String attribute) {
        if (!tag.isKnown(attribute)) {
            return null;
        }
        String name = tag.string(attribute);
        SourceLocation spot = tag.spot(attribute);
        Resources resources = compilation.resources;
        List<String> shapes = tag.field(attribute).options();
        if (shapes.contains(name) && !resources.hasPicture(name, spot)) {
            return Cursor.Shape.valueOf(name.toUpperCase(Locale.ROOT).replace('-', '_'));
        }
        if (!resources.isDeclared(name) && !resources.hasPicture(name, spot)) {
            compilation.undeclared(
                    spot,
                    "there is no picture or cursor shape " + Diagnostics.quote(name),
                    name,
                    Stream.concat(shapes.stream(), resources.assets().keySet().stream())
                            .toList(),
                    "declare a picture with <res id=\"...\" src=\"...\"/>, or use one of: "
                            + String.join(", ", shapes));
            return null;
        }
        Picture picture = resources.get(Picture.class, name, spot);
        return picture == null ? null : withHotspots.getOrDefault(name, new Cursor.Image(picture, 0, 0));
    }
}
