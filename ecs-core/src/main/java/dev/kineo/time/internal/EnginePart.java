package dev.kineo.time.internal;

/**
 * A plain object that a world has one of, such as its picker or its variables. A {@link Wiring} builds it, and its
 * constructor takes what it needs. Checkpoints copy its fields as they do a system's.
 */
public interface EnginePart {}
