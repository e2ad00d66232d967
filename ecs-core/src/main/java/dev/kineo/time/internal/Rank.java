package dev.kineo.time.internal;

/** What comes first at one microsecond. Within a rank, appointments are met in the order in which they were made. */
public enum Rank {
    ACTION,
    QUEUE,
    SCENE_CHANGE,
    TIMER_DUE,
    TIMER_FIRING,
    INPUT
}
