package dev.kineo.internal.tools;

import org.jspecify.annotations.Nullable;

/** The one way for a cache of decoded files to learn that it should look whether they have changed. */
public final class ReloadWatch {
    private @Nullable Object seen;

    /** Whether the game has been launched or reloaded since the last call, or is another game than it was then. */
    public boolean hasReloaded(Display display) {
        Object before = seen;
        seen = display.reloads.latest();
        return seen != before;
    }
}
