package dev.kineo.scene.internal;

/** The kinds of event in the {@link Journal}, each with what its name is. */
public enum EventKind {
    /** The state entered. */
    STATE,
    /** The name emitted. */
    EMIT,
    /** No name. */
    REMOVED,
    /** The variable's id, an equals sign and its new value. */
    VAR,
    /** The sound. */
    PLAY,
    /** The sound. */
    STOP,
    /** The scene's file. */
    SCENE,
    /** A module's own: its kind, a space and its name. */
    CUSTOM,
    /** No name. It is for listeners, and no part of a trace. */
    CLICK
}
