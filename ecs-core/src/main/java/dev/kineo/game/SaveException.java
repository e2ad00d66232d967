package dev.kineo.game;

import org.jspecify.annotations.Nullable;

/** A game could not be saved or loaded. The running game and the earlier save are as they were. */
public final class SaveException extends RuntimeException {
    /** With the cause and the cure. */
    public SaveException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
