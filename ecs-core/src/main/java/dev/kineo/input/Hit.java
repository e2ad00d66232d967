package dev.kineo.input;

/** What part of an entity the pointer can be over. */
public enum Hit {
    /** Its whole box, with the left and top edges. */
    BOX,
    /** The pixels of its present frame that are at least half opaque. */
    PIXEL,
    /** Nothing. */
    NONE,
    /** Its {@linkplain Pickable#outline outline}, which needs no picture or size. */
    POLYGON
}
