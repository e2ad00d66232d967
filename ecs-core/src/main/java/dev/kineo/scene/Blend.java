package dev.kineo.scene;

/** How a picture mixes with what is beneath it. */
public enum Blend {
    /** It covers, as far as it is opaque. */
    NORMAL,
    /** Its light is added, as that of fire and sparks is. */
    ADD,
    /** It darkens, as a shadow or a coloured glass does. */
    MULTIPLY,
    /** It lightens, but never past white, as haze does. */
    SCREEN
}
