package dev.kineo.text;

import com.artemis.World;
import dev.kineo.scene.Font;
import dev.kineo.scene.TextStyle;
import dev.kineo.text.internal.GameFonts;
import dev.kineo.time.internal.Parts;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A game's fonts: which fall back on which, and how a text is set in them. Fallbacks belong to a font's file, for the whole
 * game. They are settings, not progress, so a load or a checkpoint leaves them as they are.
 */
public final class Fonts {
    private final Map<Font, List<Font>> named = new HashMap<>();
    private final Map<@Nullable Font, List<Font>> chains = new HashMap<>();
    private List<Font> forAll = List.of();
    private @Nullable TextShaper shaper;

    /** With no fallbacks. */
    public Fonts() {}

    /** Those of a world, as {@code Kineo.fonts()} gives them. */
    public static Fonts of(World world) {
        return Parts.get(world, GameFonts.class).fonts;
    }

    /** Names the fonts in which a letter is looked for, in order, if a font lacks it. They replace those named before. */
    public void fallBack(Font font, List<Font> others) {
        named.put(normal(font), others.stream().map(Fonts::normal).toList());
        chains.clear();
    }

    /** Names the fonts on which every font falls back last, the built-in one too. They replace those named before. */
    public void fallBackForAll(List<Font> others) {
        forAll = others.stream().map(Fonts::normal).toList();
        chains.clear();
    }

    /** All that a font falls back on, in order: each that it names, followed by that one's own, and then those for all. Null is the built-in font. */
    public List<Font> fallbacks(@Nullable Font font) {
        List<Font> chain = chains.get(font);
        if (chain == null) {
            Set<Font> found = new LinkedHashSet<>();
            if (font != null) {
                gather(normal(font), found);
            }
            forAll.forEach(last -> gather(last, found));
            chain = found.stream().skip(font == null ? 0 : 1).toList();
            chains.put(font, chain);
        }
        return chain;
    }

    /**
     * Sets a text as it would be drawn, with no window. For its height at a width, give the style that width to wrap at.
     *
     * @throws IllegalStateException if the class path has no {@link TextShaper}
     */
    public TextLayout layout(CharSequence text, TextStyle style) {
        return shaper().layout(text, style, fallbacks(style.font()));
    }

    /**
     * The letters of a text that neither a font nor its fallbacks have, each once, in order. Null is the built-in font.
     *
     * @throws IllegalStateException if the class path has no {@link TextShaper}
     */
    public List<String> missing(CharSequence text, @Nullable Font font) {
        return shaper().missing(text, font, fallbacks(font));
    }

    private TextShaper shaper() {
        if (shaper == null) {
            shaper = TextShaper.find()
                    .orElseThrow(
                            () -> new IllegalStateException(
                                    "text cannot be measured with ecs-core alone; add dev.kineo:ecs-render to the class path (measuring needs no window and no OpenGL)"));
        }
        return shaper;
    }

    private void gather(Font font, Set<Font> found) {
        if (found.add(font)) {
            named.getOrDefault(font, List.of()).forEach(next -> gather(next, found));
        }
    }

    /** The same file may be named by many paths. */
    private static Font normal(Font font) {
        return new Font(font.file().toAbsolutePath().normalize());
    }
}
