package dev.kineo.render.internal.text;

import dev.kineo.scene.Font;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that sets text, with no OpenGL. Drawing and measuring each have one, and so agree. */
final class TextEngine implements AutoCloseable {
    final Faces faces = new Faces();
    final TextRuns runs = new TextRuns();
    final LineBreaker breaker = new LineBreaker(runs);

    /** The faces in which a letter is looked for, in order. */
    List<Face> chain(@Nullable Font font, List<Font> fallbacks) {
        List<Face> chain = new ArrayList<>(List.of(faces.get(font)));
        fallbacks.forEach(fallback -> chain.add(faces.get(fallback)));
        return chain;
    }

    @Override
    public void close() {
        runs.close();
        faces.close();
    }
}
