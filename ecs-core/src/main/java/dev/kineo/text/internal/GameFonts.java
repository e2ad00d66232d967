package dev.kineo.text.internal;

import dev.kineo.text.Fonts;
import dev.kineo.time.internal.EnginePart;

/** A world's {@link Fonts}, which are settings, and so in no checkpoint. */
public final class GameFonts implements EnginePart {
    public final transient Fonts fonts = new Fonts();
}
