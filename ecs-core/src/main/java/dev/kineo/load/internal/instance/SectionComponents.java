package dev.kineo.load.internal.instance;

import com.artemis.Component;
import com.artemis.World;
import com.artemis.utils.Bag;
import dev.kineo.load.internal.definition.Body;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;

/** Which classes of component an object's own sections give it. A load gives those again, so a save does not miss them. */
final class SectionComponents {
    /** Weak, since every reload brings new bodies. */
    private final transient Map<Body, Set<Class<?>>> byBody = new WeakHashMap<>();

    private final transient Bag<Component> scratch = new Bag<>();

    /** Call it when a new object's sections have just been applied. */
    void note(World world, int entity, Body body) {
        Set<Class<?>> given = byBody.computeIfAbsent(body, unused -> new HashSet<>());
        world.getComponentManager().getComponentsFor(entity, scratch);
        while (!scratch.isEmpty()) {
            given.add(scratch.removeLast().getClass());
        }
    }

    boolean gives(Body body, Class<?> component) {
        return byBody.getOrDefault(body, Set.of()).contains(component);
    }
}
