package dev.kineo.load.internal.compile;

import dev.kineo.scene.Effect;
import dev.kineo.scene.Font;
import dev.kineo.text.Fonts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.apache.commons.lang3.StringUtils;

/** Reads {@code fallback}, of a font's {@code res} or of a scene. A font may name one that is declared after it. */
public final class FontFallbacks {
    private static final String ATTRIBUTE = "fallback";

    private final Resources resources;
    private final List<Tag> declarations = new ArrayList<>();

    private final List<Consumer<Fonts>> settings = new ArrayList<>();

    FontFallbacks(Resources resources) {
        this.resources = resources;
    }

    void note(Tag res) {
        if (res.has(ATTRIBUTE)) {
            declarations.add(res);
        }
    }

    /** What tells the game's fonts of them, as the scene is made. Every resource must have been declared. */
    List<Effect> read(Tag scene) {

        Map<Font, List<Font>> named = new HashMap<>();
        for (Tag res : declarations) {
            List<Font> others = others(res);
            Object resource = resources.asset(res.string("id"));
            if (resource instanceof Font font) {
                if (!named.computeIfAbsent(font, unused -> others).equals(others)) {
                    res.error(
                            ATTRIBUTE,
                            "another res gives this file other fallbacks, and a font's file has one list; make them the same");
                }
                settings.add(fonts -> fonts.fallBack(font, others));
            } else if (resource != null) {
                res.error(ATTRIBUTE, "only a font can fall back on others; remove fallback");
            }
        }
        if (scene.has(ATTRIBUTE)) {
            List<Font> others = others(scene);
            settings.add(fonts -> fonts.fallBackForAll(others));
        }
        return settings.isEmpty() ? List.of() : List.of((world, entity, owner) -> applyTo(Fonts.of(world)));
    }

    /** Tells fonts of those that have been read. */
    public void applyTo(Fonts fonts) {
        settings.forEach(setting -> setting.accept(fonts));
    }

    private List<Font> others(Tag tag) {
        return Arrays.stream(StringUtils.split(tag.string(ATTRIBUTE)))
                .map(id -> resources.get(Font.class, id, tag.spot(ATTRIBUTE)))
                .filter(Objects::nonNull)
                .toList();
    }
}
