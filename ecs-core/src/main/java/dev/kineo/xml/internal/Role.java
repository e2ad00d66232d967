package dev.kineo.xml.internal;

/** What one of Kineo's own elements is to a machine, where reading and changing do not say it. Other fragments have no roles. */
public enum Role {
    NONE,
    /** It is applied as its state is entered. */
    ENTRY,
    /** It plays its state's frames. */
    DRAW,
    TIMER,
    /** It starts its children as one run. */
    RUN,
    /** One run of a timer, which that may wait for. */
    MOTION,
    /** An action that only lets time pass. */
    DELAY,
    /** A group whose children overlap. Its number, if it has one, is the time between their starts. */
    TOGETHER,
    /** A group that plays its children as often as its number says or, with none, for ever. */
    REPEAT,
    /** A group whose number multiplies the speed of its children. */
    SPEED,
    /** A group that plays its children from the last to the first. */
    BACKWARDS,
    /** A condition of a section. */
    CONDITION,
    /** Its children run if its parent's condition does not hold. */
    OTHERWISE,
    /** A section that a click sets off as the button goes down. */
    PRESS,
    /** One that it sets off as that comes up. */
    CLICK,
    HOVER,
    DRAG,
    DROP,
    KEY;

    /** Whether a section of this role makes its object take the pointer. */
    public boolean isPointer() {
        return this == PRESS || this == CLICK || this == HOVER || this == DRAG || this == DROP;
    }

    /** Whether only the player sets it off. */
    public boolean isInput() {
        return isPointer() || this == KEY;
    }
}
