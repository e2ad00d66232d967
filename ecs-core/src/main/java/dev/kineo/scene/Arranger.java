package dev.kineo.scene;

/**
 * Something that works out places and sizes from others, as a layout does. It is told what may have changed about the entities
 * that it watches, and should only note that. Then {@link #arrange} is called, once, before anything reads a property, picks or draws.
 * So its results are exact at any instant, and while nothing changes it costs nothing.
 */
public interface Arranger {
    /** A watched entity's properties or text may be others now. A system that writes a component itself is not noticed. */
    void changed(int entity);

    /**
     * A watched entity has gained or lost a child.
     *
     * @param appended whether all that has happened is that it has a new last child
     */
    void childrenChanged(int entity, boolean appended);

    /** Whether it must arrange again now that a variable has changed, as live texts may have. */
    boolean variableChanged();

    /** Brings all up to date. What it changes itself is told to it meanwhile, and it must see to that before it returns. */
    void arrange();
}
