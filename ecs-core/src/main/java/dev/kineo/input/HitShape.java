package dev.kineo.input;

import com.artemis.Component;

/** The shape that the pointer can hit, of the entities that have a component. */
@FunctionalInterface
public interface HitShape<C extends Component> {
    /** Whether a point is inside, in pixels of the entity's own space, whose origin is its pivot. It should change nothing. */
    boolean contains(C component, double x, double y);
}
