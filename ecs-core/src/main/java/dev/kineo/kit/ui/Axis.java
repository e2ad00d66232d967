package dev.kineo.kit.ui;

/** A way in which something scrolls. */
public enum Axis {
    /** Left and right. */
    X,
    /** Up and down. */
    Y
}
