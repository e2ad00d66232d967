package dev.kineo.load;

import com.artemis.Component;
import dev.kineo.scene.Effect;
import dev.kineo.scene.internal.artemis.Components;
import java.util.function.Function;

/** Turns one of a game's own sections into what it does to its entity. */
@FunctionalInterface
public interface SectionReader {
    /** A reader that gives each entity with the section a component of its own, made from that section. */
    static SectionReader component(Function<CustomSection, ? extends Component> maker) {
        return section -> (world, entity, owner) -> {
            Component component = maker.apply(section);
            Components.check(component.getClass());
            world.edit(entity).add(component);
        };
    }

    /**
     * Called at load, before any entity is made. An {@link IllegalArgumentException} becomes a load error at the section.
     * The effect is applied as each object is made; for a section in a state, on each entry; among effects or actions,
     * in its turn. Objects that are written alike may share one effect.
     */
    Effect read(CustomSection section);
}
