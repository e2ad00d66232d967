package dev.kineo.bench;

/** A leaf that a peer has too. A loop of one goes there and back, so that its values keep changing. */
public enum Motion {
    MOVE_BY,
    MOVE_TO,
    ROTATE_BY,
    ROTATE_TO,
    SCALE_BY,
    SCALE_TO,
    RESIZE_BY,
    RESIZE_TO,
    FADE,
    TINT,
    /** A number in an object of the game's own. */
    TWEEN,
    /** Through waypoints, which only Universal Tween Engine has. */
    SPLINE
}
