package dev.kineo.scene;

/** How a picture mixes with what is beneath it. */
public enum Blend {
    /** It covers, as far as it is opaque. */
    NORMAL,
    /** Its light is added, as that of fire and sparks is. */
    ADD
}
