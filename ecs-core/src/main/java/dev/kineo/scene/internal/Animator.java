package dev.kineo.scene.internal;

/** What runs actions on a node. Their values are sampled late, so it is asked for them before a read or a write. */
public interface Animator {
    /** Brings the node's running leaves up to the clock. */
    void bringUp();
}
