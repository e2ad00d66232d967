package dev.kineo.scene;

/** Where lines of text stand in their entity's box. */
public enum Align {
    /** They begin at the left edge. */
    LEFT,
    /** They are centred. */
    CENTER,
    /** They end at the right edge. */
    RIGHT
}
