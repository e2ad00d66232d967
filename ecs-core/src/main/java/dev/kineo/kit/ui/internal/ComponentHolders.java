package dev.kineo.kit.ui.internal;

import com.artemis.Component;
import dev.kineo.Actor;
import dev.kineo.ModuleContext;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** The living entities that have a component. Whoever gives one says so here, so that nothing searches the world for them. */
public final class ComponentHolders {
    private final Set<Actor> actors = new LinkedHashSet<>();
    private final ModuleContext context;
    private final Class<? extends Component> type;
    private final Predicate<Actor> belongs;

    public ComponentHolders(ModuleContext context, Class<? extends Component> type) {
        this.context = context;
        this.type = type;
        belongs = actor -> actor.alive() && actor.has(type);
    }

    public void add(Actor actor) {
        actors.add(actor);
    }

    public List<Actor> all() {
        if (!actors.isEmpty()) {
            actors.removeIf(belongs.negate());
        }
        return List.copyOf(actors);
    }

    /** A load or a checkpoint has made entities that nobody added. */
    public void restored() {
        actors.clear();
        actors.addAll(context.having(type));
    }
}
