package dev.kineo.text;

import dev.kineo.scene.AssetException;
import dev.kineo.scene.Font;
import dev.kineo.scene.TextStyle;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/**
 * How the platform sets text. {@link Fonts} uses the first that {@link java.util.ServiceLoader} finds, and makes one for
 * each game. Its methods throw {@link AssetException} for a font that cannot be read.
 */
public interface TextShaper {
    /** A new one, if the class path has any. */
    static Optional<TextShaper> find() {
        return ServiceLoader.load(TextShaper.class, TextShaper.class.getClassLoader())
                .findFirst();
    }
    /** Sets a text as it is drawn. A letter that the style's font lacks is taken from the first fallback that has it. */
    TextLayout layout(CharSequence text, TextStyle style, List<Font> fallbacks);

    /** The letters of a text that would show as boxes, each once, in order. A null font is the built-in one. */
    List<String> missing(CharSequence text, @Nullable Font font, List<Font> fallbacks);

    /** What of a font cannot be drawn as it is meant, as sentences for the game's author; usually nothing. */
    List<String> check(Font font);
}
