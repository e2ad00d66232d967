package dev.kineo.render.internal.text;

import dev.kineo.scene.Font;
import dev.kineo.scene.TextStyle;
import dev.kineo.text.TextLayout;
import dev.kineo.text.TextShaper;
import java.lang.ref.Cleaner;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Measures text for {@code ecs-core}, which finds it as a service. A game is never closed, so the collector frees its fonts. */
public final class HarfBuzzShaper implements TextShaper {
    private static final Cleaner CLEANER = Cleaner.create();

    private final TextEngine engine = new TextEngine();

    public HarfBuzzShaper() {
        CLEANER.register(this, engine::close);
    }

    // Each method is synchronized, which also keeps this from being collected while its fonts are in use.

    @Override
    public synchronized TextLayout layout(CharSequence text, TextStyle style, List<Font> fallbacks) {
        List<Face> chain = chain(style.font(), fallbacks);
        LayoutBuilder builder = new LayoutBuilder(style, text.length());
        engine.runs.begin(text, chain);
        engine.breaker.divide(style.wrap() / style.size(), builder);
        return new TextLayout(chain.get(0).lineHeight * style.size(), builder.lines);
    }

    @Override
    public synchronized List<String> missing(CharSequence text, @Nullable Font font, List<Font> fallbacks) {
        Set<String> missing = new LinkedHashSet<>();
        engine.runs.begin(text, chain(font, fallbacks));
        for (int from = 0, to; from < text.length(); from = to) {
            to = engine.runs.nextLetter(from);
            if (!LineBreaker.isLineEnd(text.charAt(from)) && engine.runs.faceFor(from, to) < 0) {
                missing.add(text.subSequence(from, to).toString());
            }
        }
        return List.copyOf(missing);
    }

    @Override
    public synchronized List<String> check(Font font) {
        return chain(font, List.of()).get(0).fault().stream().toList();
    }

    private List<Face> chain(@Nullable Font font, List<Font> fallbacks) {
        engine.faces.forgetChanged();
        return engine.chain(font, fallbacks);
    }
}
