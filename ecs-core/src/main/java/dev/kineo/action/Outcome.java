package dev.kineo.action;

/** How a run ended. */
public enum Outcome {
    /** It reached its end, in time or through {@link ActionHandle#finish}. */
    FINISHED,
    /** It was stopped. */
    STOPPED,
    /** Its entity was deleted. */
    REMOVED
}
