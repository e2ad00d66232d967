package dev.kineo.input;

/** What the pointer does to an entity. */
public enum Gesture {
    /** A button has gone down over it. */
    PRESS,
    /** A button that went down over it has come up, wherever the pointer is now. */
    RELEASE,
    /** A button has gone down and come up over it. This comes after the release. */
    CLICK,
    /** The pointer has moved with a button that went down over it, having gone four pixels. The entity stays put. */
    DRAG,
    /** The pointer has come over it, or it has come under the pointer. */
    ENTER,
    /** That is over. */
    LEAVE
}
