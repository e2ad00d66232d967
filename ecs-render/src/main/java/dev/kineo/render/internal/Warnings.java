package dev.kineo.render.internal;

/** Tells of trouble that a game plays on through. */
public final class Warnings {
    private Warnings() {}

    public static void warn(String message) {
        System.err.println("warning: " + message);
    }
}
