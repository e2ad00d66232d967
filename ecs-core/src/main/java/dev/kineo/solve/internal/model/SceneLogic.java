package dev.kineo.solve.internal.model;

import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.load.internal.logic.Access;
import dev.kineo.load.internal.logic.Figure;
import dev.kineo.load.internal.logic.Outline;
import dev.kineo.scene.internal.SceneSettings;
import dev.kineo.scene.internal.value.ObjectReference;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** One scene's objects and rules. A shared object has rules in every scene that includes it, since names mean different things there. */
public final class SceneLogic {
    /** Its file, as the game calls it. */
    public final String name;

    /** The owner of its own variables and names. */
    public final Thing self;

    final Outline outline;
    final Map<String, Thing> things = new LinkedHashMap<>();
    final List<Figure> figures = new ArrayList<>();
    final List<Rule> rules = new ArrayList<>();
    final Set<String> shared = new HashSet<>();

    private final SceneSettings settings;

    SceneLogic(String name, Thing self, SceneDefinition definition) {
        this.name = name;
        this.self = self;
        outline = new Outline(definition);
        settings = definition.sceneSettings();
    }

    /** Its objects in document order, and then what it creates. */
    public Collection<Thing> things() {
        return Collections.unmodifiableCollection(things.values());
    }

    public List<Rule> rules() {
        return Collections.unmodifiableList(rules);
    }

    /** Whether it declares a shared variable of this name. */
    public boolean shares(String variable) {
        return shared.contains(variable);
    }

    public boolean isAsLargeAs(SceneLogic other) {
        return settings.width() == other.settings.width() && settings.height() == other.settings.height();
    }

    Thing thingOf(Figure figure) {
        return Objects.requireNonNull(things.get(figure.name()));
    }

    /** The objects that a name, with self resolved, may stand for. */
    Collection<Thing> find(String name) {
        Thing named = things.get(name);
        return named != null ? List.of(named) : name.equals(Access.ANY) || isOther(name) ? things() : List.of();
    }

    static boolean isOther(String name) {
        return (name + '/').startsWith(ObjectReference.OTHER_NAME + '/');
    }
}
