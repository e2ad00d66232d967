package dev.kineo.render;

/** This machine cannot draw: there is no display, no OpenGL 3.3, or the driver failed. The message gives the cure. */
public final class GraphicsException extends RuntimeException {
    /** With a message for the player. */
    public GraphicsException(String message) {
        super(message);
    }

    /** With a message for the player, and what led to it. */
    public GraphicsException(String message, Throwable cause) {
        super(message, cause);
    }
}
