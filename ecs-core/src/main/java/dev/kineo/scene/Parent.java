package dev.kineo.scene;

import com.artemis.Component;

/**
 * Kineo gives this to each entity that is the child of another, so that an aspect can select on it. One at the top of its
 * scene has none. Change the parent through its actor.
 */
public final class Parent extends Component {
    private final int entity;

    /** Artemis asks for it. */
    public Parent() {
        this(Target.NONE);
    }

    /** Made by Kineo. Adding one by hand does not move an entity. */
    public Parent(int entity) {
        this.entity = entity;
    }

    /** The parent's Artemis id. */
    public int entity() {
        return entity;
    }
}
