package dev.kineo.action.internal;

import dev.kineo.action.Action;
import dev.kineo.action.ActionHandle;
import dev.kineo.time.internal.EnginePart;

/** Starts actions for the engine itself. Each run has a <em>role</em>, which says what it belongs to. */
public interface ActionStarter extends EnginePart {
    /** The role of a run that lasts until it ends, or its entity does. */
    int OF_ENTITY = 0;

    /** The role of a run whose entity is there only for it. */
    int ALONE = -1;

    /** The role of a run that a module has started. It lasts as one of its entity does, and is always saved. */
    int OF_MODULE = -2;

    /**
     * The role of a run that ends with its entity's state. A higher role does too, and its owner is told when it
     * finishes.
     */
    int OF_STATE = 1;

    /** Starts an action at once, with no handle. */
    void start(int entity, Action action, int role);

    /** Runs an action on an entity of its own, which goes when the action ends. */
    ActionHandle runAlone(Action action);
}
