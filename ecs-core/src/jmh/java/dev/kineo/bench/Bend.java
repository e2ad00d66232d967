package dev.kineo.bench;

/** A family of easings, each of which costs something else. */
public enum Bend {
    LINEAR,
    CUBIC,
    SINE,
    ELASTIC
}
