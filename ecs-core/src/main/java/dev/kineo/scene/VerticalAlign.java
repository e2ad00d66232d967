package dev.kineo.scene;

/** Where a text stands in the height of its entity's box. */
public enum VerticalAlign {
    /** Its first line is at the top. */
    TOP,
    /** It is centred. */
    MIDDLE,
    /** Its last line is at the bottom. */
    BOTTOM;

    /** The share of the spare height that lies above the text: 0, 0.5 or 1. */
    public double share() {
        return switch (this) {
            case TOP -> 0;
            case MIDDLE -> 0.5;
            case BOTTOM -> 1;
        };
    }
}
