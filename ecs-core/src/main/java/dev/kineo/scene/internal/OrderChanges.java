package dev.kineo.scene.internal;

import org.jspecify.annotations.Nullable;

/** Counts the changes that the order of drawing depends on, and passes them on once something keeps that order. */
final class OrderChanges {
    private transient long revision;
    private transient @Nullable OrderListener listener;

    long revision() {
        return revision;
    }

    void tell(OrderListener keeper) {
        listener = keeper;
    }

    /** The order has changed, but not among any siblings. */
    void touch() {
        revision++;
    }

    void added(Node node) {
        revision++;
        if (listener != null && node.alive) {
            listener.added(node);
        }
    }

    void removed(Node node) {
        revision++;
        if (listener != null) {
            listener.removed(node);
        }
    }

    void forget() {
        revision++;
        if (listener != null) {
            listener.forget();
        }
    }
}
