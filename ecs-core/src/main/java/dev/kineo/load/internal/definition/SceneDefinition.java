package dev.kineo.load.internal.definition;

import dev.kineo.load.internal.compile.AttributeValue;
import dev.kineo.load.internal.compile.Compilation;
import dev.kineo.load.internal.compile.Kind;
import dev.kineo.scene.Effect;
import dev.kineo.scene.internal.SceneSettings;
import dev.kineo.xml.LoadException;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.Folder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A scene file with its includes and kinds worked in: checked, and ready to be made into entities any number of times. */
public final class SceneDefinition {
    public final Compilation compilation;
    private final String id;
    private final SceneSettings sceneSettings;
    private final List<Top> objects;
    private final List<VariableDefinition> variables;

    public SceneDefinition(Compilation compilation, String id, SceneSettings sceneSettings, List<Top> objects) {
        this.compilation = compilation;
        this.id = id;
        this.sceneSettings = sceneSettings;
        this.objects = Collections.unmodifiableList(objects);
        variables = List.copyOf(compilation.variables);
    }

    public Path file() {
        return compilation.file;
    }

    /** The folder that its files are confined to. */
    public Folder folder() {
        return compilation.folder;
    }

    /** The {@code id} of its {@code scene}; empty if it has none. */
    public String id() {
        return id;
    }

    public SceneSettings sceneSettings() {
        return sceneSettings;
    }

    /** Its own variables, and the shared ones that it declares anywhere, in document order. */
    public List<VariableDefinition> variables() {
        return variables;
    }

    /** What modules make of its attributes and of their elements at its top level. */
    public List<Effect> effects() {
        return Collections.unmodifiableList(compilation.scene.sections);
    }

    /** The objects at its top level, in document order. */
    public List<Top> objects() {
        return objects;
    }

    /** Every file that it was made from: its own, its includes, pictures, sounds and fonts. */
    public Set<Path> files() {
        return Collections.unmodifiableSet(compilation.files);
    }

    /** The ids of its kinds, the built-in ones among them. */
    public Set<String> kinds() {
        return Collections.unmodifiableSet(compilation.kinds.keySet());
    }

    /** Whether its own XML emits a name. */
    public boolean emits(String name) {
        return compilation.emitted.contains(name);
    }

    /** Its picture, sound or font of an id. */
    public @Nullable Object asset(String id) {
        return compilation.resources.asset(id);
    }

    /** Its pictures, sounds and fonts, by id. */
    public Map<String, Object> assets() {
        return compilation.resources.assets();
    }

    /**
     * An instance of one of its kinds. A kind is compiled once for each set of parameters, but for numbers that can stay
     * variables of the instance.
     *
     * @param attributes each a Number, an {@code Expression}, or plain text
     * @throws LoadException if the kind cannot take them
     */
    public ObjectDefinition instance(String kind, Map<String, ?> attributes) {
        Kind declared = compilation.kinds.get(kind);
        if (declared == null) {
            Set<String> known = compilation.kinds.keySet();
            throw new IllegalArgumentException("%s has no kind %s; %s"
                    .formatted(
                            file(),
                            Diagnostics.quote(kind),
                            new Diagnostics()
                                    .suggest(kind, known, Diagnostics.choices(known, "declare it with <kind>"))));
        }
        Element element = declared.element;
        List<AttributeValue> givens = new ArrayList<>(
                List.of(new AttributeValue("kn", kind, element.source(), element.start(), element.start())));
        attributes.forEach((name, value) -> {
            if (name.equalsIgnoreCase("id") || name.equalsIgnoreCase("kn")) {
                throw new IllegalArgumentException(
                        "a created object's " + name + " comes from its kind; leave that attribute out");
            }
            givens.add(new AttributeValue(
                    name.toLowerCase(Locale.ROOT),
                    AttributeValue.ofArgument(name, value),
                    element.source(),
                    element.start(),
                    element.start()));
        });
        return instance(element, givens);
    }

    public ObjectDefinition instance(Element blamed, List<AttributeValue> attributes) {
        return compilation.instance(blamed, attributes);
    }

    /**
     * An object at the top level.
     *
     * @param object what it is
     * @param name its id, or a name made up from its file and its place among the objects there that have none
     * @param sharedFile the shared include that it comes from, named from the game's folder; or null
     */
    public record Top(
            ObjectDefinition object, String name, @Nullable String sharedFile) {}
}
