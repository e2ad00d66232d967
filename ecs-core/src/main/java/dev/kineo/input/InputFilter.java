package dev.kineo.input;

/** Hears keys and pads before the {@code key} sections and the controls do. What a rebinding takes does not come here. */
public interface InputFilter {
    /** A key has gone down, or repeats. Returns whether to keep it from sections and controls until it has come up. */
    boolean key(String name, boolean repeated);

    /** A pad's button has gone down, or an axis has passed half of its way; one pushed the other way has a minus, as {@code -lefty}. */
    void pad(String name);

    /** Whether the player is entering text. Controls then hear no pad, and a window turns its system's Paste into typed text. */
    boolean isEnteringText();
}
