package dev.kineo.load.internal.logic;

import dev.kineo.xml.internal.Attribute;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Document;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Literals;
import dev.kineo.xml.internal.Role;
import dev.kineo.xml.internal.Schema;
import dev.kineo.xml.internal.Source;
import dev.kineo.xml.internal.SourceLocation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One element of a game's logic, with what it reads and changes. */
public final class Line {
    private final Schema schema;
    private final Element element;
    private final ElementType type;
    private final Map<String, Written> values;
    private final List<Line> children;
    private @Nullable List<Flow> flows;

    Line(Schema schema, Element element, ElementType type, Map<String, Written> values, List<Line> children) {
        this.schema = schema;
        this.element = element;
        this.type = type;
        this.values = values;
        this.children = children;
    }

    /** An element just as it stands, however faulty. Its child objects are left out, and so is what the schema does not allow. */
    public static Line of(Element element, ElementType type, Schema schema) {
        Map<String, Written> values = new LinkedHashMap<>();
        element.attributes().stream()
                .filter(attribute -> !attribute.value().isEmpty())
                .forEach(attribute -> values.put(attribute.name(), Written.known(attribute.value(), element.source())));
        return new Line(
                schema,
                element,
                type,
                values,
                inside(element, type, (child, childType) -> of(child, childType, schema)));
    }

    /** A condition on an expression that stands in no file. */
    public static Line ofTest(String expression, Schema schema) {
        Element element =
                Objects.requireNonNull(Document.parse(Path.of("test"), "<if/>", schema.unclosed(), new Diagnostics())
                        .root());
        ElementType type = schema.parts().stream()
                .filter(part -> part.role() == Role.CONDITION)
                .findFirst()
                .orElseThrow();
        return new Line(schema, element, type, Map.of("test", Written.known(expression, element.source())), List.of());
    }

    /** The lines of an element's children, but for objects. */
    static List<Line> inside(Element element, ElementType type, BiFunction<Element, ElementType, Line> reader) {
        List<Line> lines = new ArrayList<>(element.children().size());
        for (Element child : element.children()) {
            ElementType childType = type.child(child.name());
            if (childType != null && !child.name().equals("obj")) {
                lines.add(reader.apply(child, childType));
            }
        }
        return lines;
    }

    public Element element() {
        return element;
    }

    public ElementType type() {
        return type;
    }

    public Role role() {
        return type.role();
    }

    public List<Line> children() {
        return children;
    }

    /** Itself and all inside it, in document order. */
    public Stream<Line> subtree() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(Line::subtree));
    }

    /** Whether it is a state of an object. */
    public boolean isState() {
        return element.name().equals("st");
    }

    /** Whether it declares a variable. */
    public boolean isVariable() {
        return element.name().equals("var");
    }

    /** The attributes that are given, in lower case. */
    public Set<String> attributes() {
        return values.keySet();
    }

    public boolean has(String attribute) {
        return values.containsKey(attribute.toLowerCase(Locale.ROOT));
    }

    /** Empty if it is not given, or is known only during play. */
    public String value(String attribute) {
        Written written = values.get(attribute.toLowerCase(Locale.ROOT));
        return written == null || !written.known ? "" : written.text;
    }

    /** Whether a flag is given, and is on. */
    public boolean flag(String attribute) {
        try {
            return !value(attribute).isEmpty() && Literals.flag(value(attribute));
        } catch (IllegalArgumentException noFlag) {
            return false;
        }
    }

    /** Where an attribute's value stands; the element's place if it is not written there. */
    public SourceLocation spot(String attribute) {
        Attribute written = element.attribute(attribute.toLowerCase(Locale.ROOT));
        return written == null ? element.spot() : element.source().at(written.trimmedStart());
    }

    /** The file that an attribute names; empty if only play decides that. */
    public Optional<Path> file(String attribute) {
        return Optional.ofNullable(values.get(attribute))
                .filter(Written::known)
                .map(written -> written.source
                        .file()
                        .resolveSibling(written.text.replace('\\', '/'))
                        .normalize());
    }

    /** The object that it and its children work on. */
    public String subject() {
        String named = type.subject();
        return !has(named) ? Access.SUBJECT : value(named).isEmpty() ? Access.ANY : value(named);
    }

    /** Whether what it reads decides if and when its section or run goes on. */
    public boolean waits() {
        return type.footprint().waits()
                || values.keySet().stream()
                        .map(type::field)
                        .anyMatch(
                                field -> field != null && type.footprint(field).waits());
    }

    /** The first is the element's own; each of the others is that of an attribute which sets a property. */
    public List<Flow> flows() {
        if (flows == null) {
            flows = new FlowReader(schema, this).read();
        }
        return flows;
    }

    public Stream<Access> reads() {
        return flows().stream().flatMap(flow -> flow.reads().stream());
    }

    public Stream<Access> changes() {
        return flows().stream().flatMap(flow -> flow.changes().stream());
    }

    /** A section's conditions. */
    public List<Line> conditions() {
        return children.stream().filter(child -> child.role() == Role.CONDITION).toList();
    }

    /** The state of its own object that it leads to. The last condition that leads anywhere overrides its section. */
    public Optional<String> destination() {
        return Stream.concat(Stream.of(this), conditions().stream())
                .flatMap(Line::changes)
                .filter(Line::isDestination)
                .map(Access::name)
                .reduce((earlier, later) -> later);
    }

    /** The states that it sends a named object to. */
    public Stream<Access> statesSet() {
        return changes()
                .filter(change -> change.sort() == Access.Sort.STATE
                        && !change.object().equals(Access.OWNER)
                        && !change.object().equals(Access.ANY)
                        && !change.name().equals(Access.ANY));
    }

    private static boolean isDestination(Access change) {
        return change.sort() == Access.Sort.STATE
                && change.object().equals(Access.OWNER)
                && !change.name().equals(Access.ANY);
    }

    /** A value with 0 in the place of each parameter that only play decides. */
    String expression(String attribute) {
        return Objects.requireNonNull(values.get(attribute)).text;
    }

    boolean mayNameAnyVariable(String attribute) {
        return Objects.requireNonNull(values.get(attribute)).open;
    }

    /**
     * An attribute's value.
     *
     * @param text with its parameters filled in
     * @param known false if play decides one of those
     * @param open whether that one may be text inside an expression, and so any variable's name
     * @param source the file in which it is written, or its parameter is given
     */
    record Written(String text, boolean known, boolean open, Source source) {
        static Written known(String text, Source source) {
            return new Written(text, true, false, source);
        }
    }
}
