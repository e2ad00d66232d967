package dev.kineo.game.internal.state;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.World;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.EntityAlarms;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.artemis.Components;
import dev.kineo.scene.internal.artemis.Subscriptions;
import dev.kineo.time.internal.EnginePart;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.WeakHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The lasting names that a Java game has given. A save holds only these names, so it never decides what class is loaded. */
public final class Registrations implements EnginePart {
    /** Each set that a module has made. */
    public final List<EntityAlarms> alarms = new ArrayList<>();

    private final transient Map<String, Class<? extends Component>> components = new TreeMap<>();
    private final transient Map<Class<?>, String> componentNames = new HashMap<>();
    private final transient Map<String, Object> states = new TreeMap<>();
    /** Those of modules. Unlike the game's, they make no entity saved. */
    private final transient Map<String, Class<? extends Component>> moduleComponents = new TreeMap<>();

    private final transient Map<String, Class<? extends Record>> recipes = new HashMap<>();
    private final transient List<Runnable> restoreListeners = new ArrayList<>();
    private final transient Map<String, Object> things = new HashMap<>();

    /** Weak, since a game may name a new callback each time that it builds a scene. */
    private final transient Map<Object, String> names = new WeakHashMap<>();

    private final transient Shapes strict;
    private final transient Shapes lenient;
    private final World world;
    private final transient Function<Node, Target> actors;
    private final transient Class<? extends Target> actorType;

    /** Actors lie in a later package, so their class and how to get one are passed in. */
    public Registrations(World world, Class<? extends Target> actorType, Function<Node, Target> actors) {
        this.world = world;
        this.actorType = actorType;
        this.actors = actors;
        strict = Shapes.forSaves(actorType);
        lenient = Shapes.forCheckpoints(actorType);
    }

    /** Refuses a component that cannot be saved, or a name or a class that others have already. */
    public static void check(
            String name,
            Class<? extends Component> type,
            Map<String, Class<? extends Component>> others,
            Shapes shapes) {
        requireName(name);
        Components.constructorOf(type);
        if (type.getPackageName().matches("dev\\.kineo\\.(scene|action|input|machine)")) {
            throw new IllegalArgumentException("Kineo saves %s itself; to have an entity saved, call actor.saved(true)"
                    .formatted(type.getSimpleName()));
        }
        shapes.of(type);
        others.forEach((otherName, other) -> {
            if (otherName.equals(name) != (other == type)) {
                throw new IllegalArgumentException(
                        "%s is saved as \"%s\" already; give each component one name of its own"
                                .formatted(other.getSimpleName(), otherName));
            }
        });
    }

    public void component(String name, Class<? extends Component> type) {
        check(name, type, moduleComponents, strict);
        check(name, type, components, strict);
        if (components.put(name, type) == null) {
            componentNames.put(type, name);
            // Give it a node now, so that an entity made through Artemis alone joins the scene in which it was made.
            Subscriptions.onInserted(
                    world,
                    Aspect.all(List.of(type)),
                    entity -> Entities.of(world).node(entity));
        }
    }

    public Subscription state(String name, Object owner) {
        requireName(name);
        if (owner instanceof Record
                || owner.getClass().isArray()
                || owner.getClass().getName().startsWith("java.")) {
            throw new IllegalArgumentException(
                    "the state \"%s\" must be an object whose fields can be set, and a %s is not; put it in a field of a class of your own"
                            .formatted(name, owner.getClass().getSimpleName()));
        }
        for (Shape.Member member : strict.of(owner.getClass()).members()) {
            if (member.shape() instanceof Shape.Reference
                    && Modifier.isFinal(member.field().getModifiers())) {
                throw new IllegalArgumentException(
                        "the field %s of the state \"%s\" is final, and a load gives it a new value; drop final, or mark it transient"
                                .formatted(member.field().getName(), name));
            }
        }
        if (states.putIfAbsent(name, owner) != null) {
            throw new IllegalArgumentException("there is a state \"" + name + "\" already; choose another name");
        }
        return () -> states.remove(name, owner);
    }

    public void moduleComponent(String name, Class<? extends Component> type) {
        check(name, type, moduleComponents, strict);
        moduleComponents.put(name, type);
        componentNames.put(type, name);
    }

    /** Lets a save describe a module's record. Its name is set apart from those of Kineo's own, which may become more. */
    public void recipe(String name, Class<? extends Record> type) {
        lenient.of(type);
        recipes.put("module " + name, type);
    }

    public Map<String, Class<? extends Record>> recipes() {
        return Collections.unmodifiableMap(recipes);
    }

    /** The components that modules save, by name. */
    public Map<String, Class<? extends Component>> moduleComponents() {
        return Collections.unmodifiableMap(moduleComponents);
    }

    public void onRestored(Runnable listener) {
        restoreListeners.add(listener);
    }

    /** Tells the modules that the game's state has been put in place behind their backs. */
    public void tellRestored() {
        for (int i = 0; i < restoreListeners.size(); i++) {
            restoreListeners.get(i).run();
        }
    }

    public void name(String name, Object thing) {
        requireName(name);
        Object earlier = things.get(name);
        if (earlier != null && earlier.getClass() != thing.getClass()) {
            throw new IllegalArgumentException("something else is named \"" + name + "\" already; choose another name");
        }
        things.put(name, thing);
        names.putIfAbsent(thing, name);
    }

    /** The saved components, by name. A game that has any has opted into the saving of all that Java runs. */
    public Map<String, Class<? extends Component>> components() {
        return Collections.unmodifiableMap(components);
    }

    public @Nullable String nameOfComponent(Class<?> type) {
        return componentNames.get(type);
    }

    /** The objects whose own fields are state, by name. */
    public Map<String, Object> states() {
        return Collections.unmodifiableMap(states);
    }

    public @Nullable String nameOf(Object thing) {
        return names.get(thing);
    }

    public @Nullable Object named(String name) {
        return things.get(name);
    }

    /** The shapes that a checkpoint takes, which include all that a save does. */
    public Shapes shapes() {
        return lenient;
    }

    public boolean isActor(Object value) {
        return actorType.isInstance(value);
    }

    public Target actorOf(Node node) {
        return actors.apply(node);
    }

    private static void requireName(String name) {
        if (name.isBlank()) {
            throw new IllegalArgumentException("a lasting name cannot be empty; give one such as \"thrust\"");
        }
    }
}
