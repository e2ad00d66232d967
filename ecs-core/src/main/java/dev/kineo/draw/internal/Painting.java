package dev.kineo.draw.internal;

import com.artemis.Component;
import com.artemis.World;
import dev.kineo.draw.ComponentPainter;
import dev.kineo.draw.Surface;

/** A class of component, and what draws the entities that have it. */
public record Painting<C extends Component>(Class<C> type, ComponentPainter<C> painter, boolean above) {
    /** One that draws under the entity's text and children. */
    public Painting(Class<C> type, ComponentPainter<C> painter) {
        this(type, painter, false);
    }

    void paint(World world, int entity, Surface surface) {
        C component = world.getMapper(type).get(entity);
        if (component != null) {
            painter.paint(component, surface);
        }
    }
}
