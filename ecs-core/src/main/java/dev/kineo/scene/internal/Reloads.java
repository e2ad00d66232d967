package dev.kineo.scene.internal;

import dev.kineo.time.internal.EnginePart;

/** Lets whatever keeps things that were made from files learn that the game has been launched or reloaded. */
public final class Reloads implements EnginePart {
    /** A checkpoint cannot take an edit back. */
    private transient Object latest = new Object();

    /** It is another object after each. */
    public Object latest() {
        return latest;
    }

    public void announce() {
        latest = new Object();
    }
}
