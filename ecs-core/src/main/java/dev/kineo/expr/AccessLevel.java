package dev.kineo.expr;

/** What an expression may touch. Each level allows those before it. */
public enum AccessLevel {
    /** Variables only, so that whoever waits on it need wake only when one of them changes. */
    VARIABLES,
    /** All that can be read without changing anything, as text is on every frame. */
    WORLD,
    /** Random numbers too. */
    RANDOM
}
