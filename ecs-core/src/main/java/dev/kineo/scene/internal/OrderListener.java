package dev.kineo.scene.internal;

/** Told by {@link Entities} of each change that the order of drawing depends on. */
interface OrderListener {
    void added(Node node);

    void removed(Node node);

    /** Anything may have changed. */
    void forget();
}
