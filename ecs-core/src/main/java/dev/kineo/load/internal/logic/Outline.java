package dev.kineo.load.internal.logic;

import dev.kineo.load.internal.Loader;
import dev.kineo.load.internal.check.Requirement;
import dev.kineo.load.internal.compile.AttributeValue;
import dev.kineo.load.internal.compile.Compilation;
import dev.kineo.load.internal.compile.ParameterReference;
import dev.kineo.load.internal.compile.Params;
import dev.kineo.load.internal.compile.Tag;
import dev.kineo.load.internal.definition.ObjectDefinition;
import dev.kineo.load.internal.definition.SceneDefinition;
import dev.kineo.xml.internal.Attribute;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A scene's logic, object by object, with kinds worked in and parameters filled in. */
public final class Outline {
    /** A kind may create itself with ever new parameters, so each {@code create} is followed only so often. */
    private static final int MOST_VARIANTS = 256;

    private final List<Figure> figures = new ArrayList<>();
    private final Deque<Requirement.Instance> created = new ArrayDeque<>();
    private final Map<Element, Set<List<Object>>> variants = new HashMap<>();
    private final IdentityHashMap<Origin, List<Line>> contents = new IdentityHashMap<>();
    private final Compilation compilation;
    private final List<Line> settings;
    private boolean complete = true;

    /** The shared include whose objects are being added. */
    private String include = "";

    /** The scene must come from {@link Loader#check}, and have no errors. */
    public Outline(SceneDefinition scene) {
        compilation = scene.compilation;
        settings = compilation.topLevel.stream()
                .map(tag -> tag.part == compilation.loader.schema().root()
                        ? attributes(tag)
                        : Line.of(tag.element, tag.part, compilation.loader.schema()))
                .toList();
        for (SceneDefinition.Top top : scene.objects()) {
            include = Objects.toString(top.sharedFile(), "");
            add(
                    top.object(),
                    top.name(),
                    "",
                    null,
                    top.sharedFile() == null ? Figure.Origin.PLACED : Figure.Origin.SHARED);
        }
        include = "";
        addCreated(Figure.Origin.CREATED);
        created.addAll(compilation.usage.unusedKinds);
        addCreated(Figure.Origin.UNUSED);
    }

    /** The name of the figures that stand for the instances of a kind that are made during play. */
    public static String nameOfCreated(String kind) {
        return kind + ":n";
    }

    /** The objects in document order, and then one for each way in which a kind is created. Those of one kind share a name. */
    public List<Figure> figures() {
        return Collections.unmodifiableList(figures);
    }

    /** The scene's own attributes, and its variables and the modules' elements at its top level. */
    public List<Line> settings() {
        return settings;
    }

    /** Whether it has every instance that play can create. */
    public boolean isComplete() {
        return complete;
    }

    /** Every line once, also where several objects have it. */
    public Stream<Line> lines() {
        return Stream.concat(
                        settings.stream(),
                        figures.stream()
                                .flatMap(figure ->
                                        Stream.concat(Stream.of(figure.attributes()), figure.layers().stream()))
                                .flatMap(layer -> layer.lines().stream()))
                .distinct()
                .flatMap(Line::subtree);
    }

    private void addCreated(Figure.Origin origin) {
        for (Requirement.Instance next = created.poll(); next != null; next = created.poll()) {
            AttributeValue kind = AttributeValue.find(next.attributes(), "kn");
            if (kind == null || kind.text().isEmpty()) {
                complete &= origin == Figure.Origin.UNUSED;
            } else {
                add(
                        compilation.objects.instance(next.create(), next.attributes()),
                        nameOfCreated(kind.text()),
                        "",
                        null,
                        origin);
            }
        }
    }

    private void add(
            ObjectDefinition object, String name, String prefix, @Nullable Figure parent, Figure.Origin origin) {
        List<Figure.Layer> layers = new ArrayList<>(object.body().origins.size());
        List<String> parameters = new ArrayList<>(0);
        String kind = "";
        for (Origin layer : object.body().origins) {
            if (layer.part == compilation.kindPart) {
                kind = layer.element.value("id");
                parameters.addAll(layer.params.values().keySet());
            }
            layers.add(new Figure.Layer(
                    contents.computeIfAbsent(layer, unused -> inside(layer.element, layer.part, layer.params)),
                    above(name, parent, layer.up)));
        }
        Attributes own = Objects.requireNonNull(object.written);
        Figure.Layer attributes = new Figure.Layer(List.of(attributes(own.tag)), above(name, parent, own.up));
        Figure figure = new Figure(name, kind, object, parent, origin, include, attributes, parameters, layers);
        figures.add(figure);
        for (Requirement need : object.body().needs) {
            if (need instanceof Requirement.Instance instance && isNew(instance)) {
                created.add(instance);
            }
        }
        object.children(
                name, prefix, (child, childName, childPrefix) -> add(child, childName, childPrefix, figure, origin));
    }

    private boolean isNew(Requirement.Instance instance) {
        Set<List<Object>> known = variants.computeIfAbsent(instance.create(), unused -> new HashSet<>());
        List<Object> values =
                instance.attributes().stream().map(AttributeValue::value).toList();
        complete &= known.size() < MOST_VARIANTS || known.contains(values);
        return known.size() < MOST_VARIANTS && known.add(values);
    }

    private static String above(String name, @Nullable Figure parent, int levels) {
        return levels == 0 || parent == null ? name : above(parent.name(), parent.parent(), levels - 1);
    }

    private Line attributes(Tag tag) {
        Map<String, Line.Written> values = new LinkedHashMap<>();
        for (Field field : tag.givenFields()) {
            AttributeValue given = Objects.requireNonNull(tag.given(field.id()));
            boolean open = given.value() == AttributeValue.Unknown.VALUE && field.type() != FieldType.TEXT;
            values.put(given.name(), new Line.Written(given.text(), !given.isUnknown(), open, given.source()));
        }
        return new Line(compilation.loader.schema(), tag.element, tag.part, values, List.of());
    }

    private List<Line> inside(Element holder, ElementType holderType, Params params) {
        return Line.inside(holder, holderType, (element, type) -> {
            Map<String, Line.Written> values = new LinkedHashMap<>();
            List<AttributeValue> attributes = params.attributes(element, type, compilation.diagnostics);
            for (int i = 0; i < attributes.size(); i++) {
                AttributeValue given = attributes.get(i);
                if (given.isUnknown()) {
                    values.put(given.name(), undecided(element, type, i, params));
                } else if (!given.isEmpty()) {
                    values.put(given.name(), Line.Written.known(given.text(), given.source()));
                }
            }
            return new Line(compilation.loader.schema(), element, type, values, inside(element, type, params));
        });
    }

    /** An attribute with a parameter that play decides still reads whatever else it names. */
    private Line.Written undecided(Element element, ElementType type, int index, Params params) {
        Attribute written = element.attribute(index);
        Map<String, AttributeValue> zeros = new HashMap<>(params.values());
        zeros.replaceAll((id, value) -> value.isUnknown() ? value.with("0") : value);
        String text = new Params(params.kind(), zeros, params.live())
                .attributes(element, type, compilation.diagnostics)
                .get(index)
                .text();
        boolean open = ParameterReference.in(written.value(), type.field(written.name())).stream()
                .filter(mention -> mention.position() == ParameterReference.Position.TERM)
                .map(mention -> params.values().get(mention.name()))
                .anyMatch(value -> value != null && value.value() == AttributeValue.Unknown.VALUE);
        return new Line.Written(text, false, open, element.source());
    }

    /** An object or a kind as it is written, {@code up} levels inside its {@code self}. */
    public record Origin(Element element, ElementType part, Params params, int up) {}

    /** An object's attributes with those of its kinds, whose expressions stand {@code up} levels inside their {@code self}. */
    public record Attributes(Tag tag, int up) {}
}
