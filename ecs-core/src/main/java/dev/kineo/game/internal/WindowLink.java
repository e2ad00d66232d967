package dev.kineo.game.internal;

import dev.kineo.time.internal.EnginePart;
import org.jspecify.annotations.Nullable;

/** What a game and its window, if it has one, leave for each other. */
public final class WindowLink implements EnginePart {
    private String copied = "";
    private transient boolean newlyCopied;
    private transient @Nullable Boolean fullScreen;
    private transient @Nullable Boolean wanted;

    public void copy(String text) {
        copied = text;
        newlyCopied = true;
    }

    public String copied() {
        return copied;
    }

    /** What has been copied since the window last asked, if anything. */
    public @Nullable String takeCopied() {
        String text = newlyCopied ? copied : null;
        newlyCopied = false;
        return text;
    }

    /** Null while there is no window. */
    public @Nullable Boolean fullScreen() {
        return (wanted == null || fullScreen == null) ? fullScreen : wanted;
    }

    public void wantFullScreen(boolean full) {
        wanted = full;
    }

    /** The window says how it is, and hears how it should be. */
    public boolean settleFullScreen(boolean actual) {
        boolean full = wanted == null ? actual : wanted;
        wanted = null;
        fullScreen = full;
        return full;
    }
}
