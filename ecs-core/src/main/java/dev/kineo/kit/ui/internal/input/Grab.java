package dev.kineo.kit.ui.internal.input;

import dev.kineo.Actor;
import org.jspecify.annotations.Nullable;

/** What the main button is down on, if that is a widget or lies in one. */
public final class Grab {
    @Nullable
    Actor actor;

    Mode mode = Mode.NONE;

    /** Where it went down, in scene pixels. */
    double x;

    double y;

    /** The offset at which a drag of the content began, or where the pointer holds a thumb. */
    double from;

    void set(@Nullable Actor held, Mode how, double start) {
        actor = held;
        mode = how;
        from = start;
    }

    void clear() {
        set(null, Mode.NONE, 0);
        x = 0;
        y = 0;
    }

    enum Mode {
        NONE,
        SLIDER,
        TEXT,
        THUMB,
        /** On something that scrolls, but not moved far enough yet. */
        UNDECIDED,
        CONTENT
    }
}
