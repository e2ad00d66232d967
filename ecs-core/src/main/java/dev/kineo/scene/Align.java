package dev.kineo.scene;

/** Where lines of text stand in their entity's box. */
public enum Align {
    /** They begin at the left edge. */
    LEFT,
    /** They are centred. */
    CENTER,
    /** They end at the right edge. */
    RIGHT;

    /** The share of the spare width that lies left of a line: 0, 0.5 or 1. */
    public double share() {
        return switch (this) {
            case LEFT -> 0;
            case CENTER -> 0.5;
            case RIGHT -> 1;
        };
    }
}
