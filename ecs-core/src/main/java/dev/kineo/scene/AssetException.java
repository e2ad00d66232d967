package dev.kineo.scene;

/** A picture, font or sound cannot be used. The message names the file, the cause and the cure. */
public final class AssetException extends RuntimeException {
    /** With a message for the game's author. */
    public AssetException(String message) {
        super(message);
    }

    /** With a message for the game's author, and what led to it. */
    public AssetException(String message, Throwable cause) {
        super(message, cause);
    }
}
