package dev.kineo.time.internal;

/** What comes first at one microsecond. Within a rank, appointments are met in the order in which they were made. */
public enum Rank {
    /** A timed change of an entity's time scale ends. */
    TIME_SCALE,
    ACTION,
    /** The machines' {@code set}s and names. */
    QUEUE,
    SCENE_CHANGE,
    /** What is polled or integrated, and the tests of {@code waitFor}. */
    TICK,
    TIMER_DUE,
    TIMER_FIRING,
    INPUT
}
