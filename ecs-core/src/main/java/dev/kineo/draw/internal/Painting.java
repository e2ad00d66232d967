package dev.kineo.draw.internal;

import com.artemis.Component;
import com.artemis.World;
import dev.kineo.draw.ComponentPainter;
import dev.kineo.draw.Surface;

/** A class of component, and what draws the entities that have it. */
public record Painting<C extends Component>(Class<C> type, ComponentPainter<C> painter) {
    void paint(World world, int entity, Surface surface) {
        C component = world.getMapper(type).get(entity);
        if (component != null) {
            painter.paint(component, surface);
        }
    }
}
