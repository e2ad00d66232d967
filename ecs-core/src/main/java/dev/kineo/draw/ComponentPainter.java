package dev.kineo.draw;

import com.artemis.Component;

/** Draws the entities that have a component: over the entity's picture, and under its text and its children. */
@FunctionalInterface
public interface ComponentPainter<C extends Component> {
    /** Called once for each frame in which the entity is visible. It should read the game and not change it. */
    void paint(C component, Surface surface);
}
