package dev.kineo.load.internal.check;

import dev.kineo.load.internal.Loader;
import dev.kineo.load.internal.compile.AttributeValue;
import dev.kineo.load.internal.compile.Compilation;
import dev.kineo.load.internal.compile.Params;
import dev.kineo.load.internal.compile.Scope;
import dev.kineo.load.internal.definition.ObjectDefinition;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.Literals;
import dev.kineo.xml.internal.SourceLocation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A scene's logic as it is written, object by object, with kinds worked in, parameters filled in and {@code self}
 * resolved. It is for tools that reason about a scene without playing it.
 */
public final class Outline {
    private final List<Figure> figures = new ArrayList<>();
    private final Deque<Requirement.Instance> created = new ArrayDeque<>();
    private final Set<Element> creations = new HashSet<>();
    private final Compilation compilation;

    /** The scene must come from {@link Loader#check}, and have no errors. */
    public Outline(SceneDefinition scene) {
        compilation = scene.compilation;
        scene.objects().forEach(top -> add(top.object(), top.name(), "", List.of()));
        Set<String> kinds = new HashSet<>();
        for (Requirement.Instance next = created.poll(); next != null; next = created.poll()) {
            AttributeValue kind = AttributeValue.find(next.attributes(), "kn");
            if (kind != null && kinds.add(kind.text())) {
                add(
                        compilation.objects.instance(next.create(), next.attributes()),
                        nameOfCreated(kind.text()),
                        "",
                        List.of());
            }
        }
    }

    /** The name of the one figure that stands for all instances of a kind that are made during play. */
    public static String nameOfCreated(String kind) {
        return kind + ":n";
    }

    /** The objects in document order, and then one for each kind that they create. */
    public List<Figure> figures() {
        return Collections.unmodifiableList(figures);
    }

    private void add(ObjectDefinition object, String name, String prefix, List<String> outer) {
        List<String> nesting = Stream.concat(Stream.of(name), outer.stream()).toList();
        List<Line> lines = new ArrayList<>();
        String kind = "";
        for (Origin origin : object.body().origins) {
            kind = origin.part == compilation.kindPart ? origin.element.value("id") : kind;
            if (!Loader.isBuiltIn(origin.element.spot())) {
                lines.addAll(inside(origin.element, origin.part, origin.params, nesting.get(origin.up)));
            }
        }
        if (!Loader.isBuiltIn(object.spot())) {
            figures.add(new Figure(name, kind, object.spot(), object.state(), List.copyOf(lines)));
        }
        for (Requirement need : object.body().needs) {
            if (need instanceof Requirement.Instance instance && creations.add(instance.create())) {
                created.add(instance);
            }
        }
        object.children(name, prefix, (child, childName, childPrefix) -> add(child, childName, childPrefix, nesting));
    }

    private List<Line> inside(Element holder, ElementType holderPart, Params params, String self) {
        List<Line> lines = new ArrayList<>();
        for (Element element : holder.children()) {
            ElementType part = holderPart.child(element.name());
            if (part != null && part != compilation.objectPart) {
                Map<String, String> values = new HashMap<>();
                for (AttributeValue given : params.attributes(element, part, compilation.diagnostics)) {
                    Field field = part.field(given.name());
                    String text = given.text();
                    boolean relative = field != null && field.type() == FieldType.OBJ_ID && Scope.isRelative(text);
                    values.put(given.name(), relative ? self + text.substring(Scope.SELF.length()) : text);
                }
                lines.add(new Line(element.name(), values, inside(element, part, params, self)));
            }
        }
        return lines;
    }

    /**
     * One object.
     *
     * @param name as play would name it
     * @param kind empty if it has none
     * @param spot where it is written
     * @param initial its first state; empty if it has none
     * @param lines its states, sections and runs, without those of the built-in kinds
     */
    public record Figure(String name, String kind, SourceLocation spot, String initial, List<Line> lines) {}

    /**
     * One element.
     *
     * @param name in lower case
     * @param values by attribute, in lower case
     * @param children what it holds
     */
    public record Line(String name, Map<String, String> values, List<Line> children) {
        /** Empty if it is not given, or is known only during play. */
        public String value(String attribute) {
            return values.getOrDefault(attribute, "");
        }

        public boolean flag(String attribute) {
            return !value(attribute).isEmpty() && Literals.flag(value(attribute));
        }
    }

    /** An object or a kind as it is written, {@code up} levels inside its {@code self}. */
    public record Origin(Element element, ElementType part, Params params, int up) {}
}
