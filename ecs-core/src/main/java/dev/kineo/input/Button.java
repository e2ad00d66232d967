package dev.kineo.input;

/** A button of the pointer. */
public enum Button {
    /** The one that clicks and drags: mostly the left. */
    MAIN,
    /** Mostly the right. */
    SECONDARY,
    /** The wheel, pressed. */
    MIDDLE
}
