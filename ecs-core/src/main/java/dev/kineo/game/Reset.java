package dev.kineo.game;

/** How much starts afresh as a scene is entered. */
public enum Reset {
    /** Nothing: a scene that was left goes on from there. */
    NONE,
    /** The scene, all but what is shared. */
    SCENE,
    /** The whole game, all but its persistent variables. */
    ALL
}
