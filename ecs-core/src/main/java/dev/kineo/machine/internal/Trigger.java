package dev.kineo.machine.internal;

/** What makes a section fire. */
public enum Trigger {
    /** A press and release of the main button on the object. */
    CLICK,
    /** The same with the secondary button. */
    SECONDARY_CLICK,
    /** The main button goes down on it. */
    PRESS,
    /** The button that went down on it comes up. */
    RELEASE,
    /** The pointer comes over it. */
    ENTER,
    /** The pointer leaves it. */
    LEAVE,
    /** A press on it has moved 4 pixels. */
    DRAG,
    /** Its drag ends. */
    DROP,
    /** A key goes down. */
    KEY_DOWN,
    /** A key comes up. */
    KEY_UP,
    /** A control goes down. */
    CONTROL_DOWN,
    /** A control comes up. */
    CONTROL_UP,
    /** A name is emitted. */
    NAME,
    /** A module fires it. */
    CUSTOM,
    /** Time passes, or motions arrive. */
    TIMER;

    /** Whether a section with this trigger makes its object take the pointer. */
    public boolean isPointer() {
        return compareTo(DROP) <= 0;
    }
}
