package dev.kineo;

import com.artemis.Component;
import dev.kineo.scene.Property;

/** What a module is told of its game. It is told at the very moment, so it should note what has happened and do no more. */
public interface ModuleListener {
    /**
     * A save has been loaded, a checkpoint restored, the files reloaded or a new game begun. Components and registered state are as
     * they should be, and whatever was worked out from them is stale. It must not change the game.
     */
    default void restored() {}

    /**
     * The game is about to delete an entity through Kineo, with its descendants, and all can still be asked anything. This alone
     * may change the game, and only by making entities that are to outlive them.
     */
    default void deleting(int entity) {}

    /** An entity is going, for whatever cause but a restore. Its components can still be read. It must not change the game. */
    default void removed(int entity) {}

    /** An entity has been given another parent, perhaps in another scene. */
    default void moved(Actor actor) {}

    /** An entity has been given a component through its {@link Actor} or by a write to a property, or has lost one through its actor. */
    default void componentChanged(Actor actor, Class<? extends Component> type) {}

    /** An entity that is {@linkplain Placements#watch watched} has jumped to an x or a y, as by {@code set} or {@code place}, and not moved there. */
    default void placed(int entity, Property property, double value) {}

    /** An entity has been given a machine, or has lost it; see {@link dev.kineo.machine.Machine#triggers}. */
    default void machineChanged(Actor actor) {}

    /** The current scene may be another now. The entities of all others have the component {@link dev.kineo.scene.Frozen}. */
    default void sceneChanged() {}

    /** What the game {@linkplain ModuleContext#keep keeps between launches} has been read. It is never told in a game that has no folder for its saves. */
    default void keptRead() {}

    /** The language is another, so any text may read differently now. */
    default void languageChanged() {}
}
