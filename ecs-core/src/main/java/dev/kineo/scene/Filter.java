package dev.kineo.scene;

/** How a picture is sampled when it is scaled or turned. */
public enum Filter {
    /** Smoothly. */
    LINEAR,
    /** In hard squares, for pixel art. */
    NEAREST
}
