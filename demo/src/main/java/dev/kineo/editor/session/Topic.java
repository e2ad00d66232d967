package dev.kineo.editor.session;

/** What a panel can listen for. */
public enum Topic {
    /** Something is about to happen, so text that is still being typed must be committed now. */
    COMMIT,
    DOCUMENT,
    SELECTION,
    /** The view has something else to show, or the game has moved on. */
    PICTURE,
    PROBLEMS,
    /** Play has started, paused, gone back or stopped. */
    PLAY,
    /** There is something to tell the author. */
    NOTICE,
    /** The author is being taken to one field of the selection. */
    FIELD,
    /** The author wants to add something to the selection. */
    ADD,
    /** The author is being taken to a place in the XML. */
    TEXT,
    /** Other files may have changed. */
    FILES,
    /** A tab has been opened, closed or brought to the front. Only the workspace tells it. */
    TABS
}
