package dev.kineo.load.internal.compile;

import dev.kineo.expr.internal.Sources;
import dev.kineo.internal.util.Decimals;
import dev.kineo.load.internal.read.CreateEffect;
import dev.kineo.xml.internal.Attribute;
import dev.kineo.xml.internal.Diagnostics;
import dev.kineo.xml.internal.Element;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.SourceLocation;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An element that has been checked against the schema. Reading an attribute that is absent or faulty gives the schema's
 * default or a harmless stand-in, so that compiling goes on and finds the other faults. What needs the rest of the scene is
 * in {@link Scope}.
 */
public final class Tag {
    static final double MILLISECONDS = 1000;

    /** Stands for a number that is missing or faulty. As a duration, a speed or a factor it leads to no further fault. */
    private static final Double HARMLESS = 1.0;

    public final Element element;
    public final ElementType part;

    /** Attributes beyond the schema's, where the part is open. */
    public List<AttributeValue> extras = List.of();

    /** The name of the element that it stands in, where a module may read it. */
    public String parent = "";

    /** Whether a reader has taken its {@code ease} for itself. */
    public boolean easeIsRead;

    private final Params params;
    private final Diagnostics diagnostics;
    private final @Nullable AttributeValue[] givens;
    private final @Nullable Object[] values;
    private final boolean sound;
    private boolean misspelt;

    Tag(Element element, ElementType part, Params params, Diagnostics diagnostics) {
        this(element, part, params, params.attributes(element, part, diagnostics), diagnostics);
    }

    Tag(Element element, ElementType part, Params params, List<AttributeValue> attributes, Diagnostics diagnostics) {
        this.element = element;
        this.part = part;
        this.params = params;
        this.diagnostics = diagnostics;
        givens = new AttributeValue[part.fieldCount()];
        values = new Object[part.fieldCount()];
        int faults = diagnostics.faults();
        attributes.forEach(this::take);
        for (Field field : part.required()) {
            if (!has(field.id())) {
                error(field.id(), "%s needs %s; add %2$s=\"...\"".formatted(part, field.id()));
            }
        }
        if (part.children().isEmpty()) {
            element.children().forEach(this::partOf);
        }
        sound = diagnostics.faults() == faults;
    }

    /** The element's name, as the schema spells it. */
    public String name() {
        return part.id();
    }

    /** Whether the attribute is given, and not empty. */
    public boolean has(String attribute) {
        return givens[index(attribute)] != null;
    }

    /** Whether it is written at all, if only as an empty value. */
    public boolean mentions(String attribute) {
        return element.attribute(attribute) != null;
    }

    public double number(String attribute) {
        return get(attribute) instanceof Double number ? number : 0;
    }

    /** A time, which XML writes in milliseconds. */
    public double seconds(String attribute) {
        return number(attribute) / MILLISECONDS;
    }

    public boolean flag(String attribute) {
        return get(attribute) instanceof Boolean flag && flag;
    }

    public int color(String attribute) {
        return get(attribute) instanceof Integer rgb ? rgb : 0;
    }

    public String string(String attribute) {
        return get(attribute) instanceof String text ? text : "";
    }

    public double[] points(String attribute) {
        return get(attribute) instanceof double[] points ? points.clone() : new double[2];
    }

    /** A list of numbers; empty if it is absent or faulty. */
    public double[] numbers(String attribute) {
        return get(attribute) instanceof double[] numbers ? numbers.clone() : new double[0];
    }

    /** A choice whose options are the constants of an enum, in lower case. */
    public <E extends Enum<E>> E choice(String attribute, E otherwise) {
        return get(attribute) instanceof String option
                ? Enum.valueOf(otherwise.getDeclaringClass(), option.toUpperCase(Locale.ROOT))
                : otherwise;
    }

    /** Reports a fault of the element as a whole. */
    public void error(String message) {
        diagnostics.error(element.spot(), message, message);
    }

    /** Reports a fault at an attribute's value, or at the element if it has none. */
    public void error(String attribute, String message) {
        diagnostics.error(spot(attribute), has(attribute) ? "" : attribute, message);
    }

    /** Reports that attributes are missing, unless an unknown one, which has been reported, may be meant for them. */
    public void lacks(String message) {
        if (!misspelt) {
            error(message);
        }
    }

    /** Reports it if both are given. */
    public void exclusive(String one, String other) {
        if (has(one) && has(other)) {
            diagnostics.error(spot(other), one, "%s takes %s or %s, not both; remove one".formatted(part, one, other));
        }
    }

    /** Whether it is given, but cannot be used: it is wrong, or known only during play. */
    public boolean isFaulty(String attribute) {
        return has(attribute) && values[index(attribute)] == null;
    }

    /** Whether a number is given as one of the words that a module lets stand for it, as in {@code h="auto"}. */
    public boolean isWord(String attribute) {
        return values[index(attribute)] instanceof String
                && field(attribute).type().isNumber();
    }

    /** Whether it is given, but known only during play. */
    public boolean isDecidedInPlay(String attribute) {
        AttributeValue given = given(attribute);
        return given != null && given.isUnknown();
    }

    /** Whether the schema has found nothing wrong with it. */
    public boolean isSound() {
        return sound;
    }

    /** The name that an attribute declares; empty if it is absent or not a name of its type. */
    String name(String attribute) {
        String name = string(attribute);
        String rule = name.isEmpty() ? "" : Ids.brokenRule(field(attribute).type(), name);
        if (!rule.isEmpty()) {
            error(attribute, "%s cannot be the id of %s; %s".formatted(Diagnostics.quote(name), part, rule));
        }
        return rule.isEmpty() ? name : "";
    }

    /** The children that the schema allows; the others are reported. */
    public List<Tag> children() {
        List<Tag> children = new ArrayList<>(element.children().size());
        for (Element child : element.children()) {
            ElementType childPart = partOf(child);
            if (childPart != null) {
                Tag tag = new Tag(child, childPart, params, diagnostics);
                tag.parent = name();
                children.add(tag);
            }
        }
        return children;
    }

    /** The fields that are given, in the schema's order. */
    public List<Field> givenFields() {
        List<Field> fields = new ArrayList<>();
        for (int i = 0; i < givens.length; i++) {
            if (givens[i] != null) {
                fields.add(part.field(i));
            }
        }
        return fields;
    }

    public SourceLocation spot(String attribute) {
        AttributeValue given = given(attribute);
        return given == null ? element.spot() : given.spot();
    }

    public @Nullable AttributeValue given(String attribute) {
        return givens[index(attribute)];
    }

    public Field field(String attribute) {
        return part.field(index(attribute));
    }

    /** As {@link Field#parse} gives it, or a {@link AttributeValue.Late} for an expression. */
    public @Nullable Object get(String attribute) {
        int index = index(attribute);
        Object value = values[index] == null ? part.defaultAt(index) : values[index];
        if (value != null) {
            return value;
        }
        Field field = part.field(index);
        return field.type().isNumber() && (givens[index] != null || field.is(Field.Trait.REQUIRED)) ? HARMLESS : null;
    }

    /** Whether it is given, and is neither faulty nor an expression. */
    public boolean isKnown(String attribute) {
        Object value = values[index(attribute)];
        return value != null && !(value instanceof AttributeValue.Late);
    }

    /** Whether it is written as an expression. A parameter that is worked out in play only becomes one. */
    boolean hasBraces(String attribute) {
        AttributeValue given = given(attribute);
        Attribute written = given == null ? null : element.attribute(given.name());
        return given != null
                && Sources.hasBraces(
                        given.value() instanceof AttributeValue.Late && written != null
                                ? written.value()
                                : given.text());
    }

    static @Nullable ElementType partOf(Element child, ElementType parent, Diagnostics diagnostics) {
        ElementType part = parent.child(child.name());
        if (part == null) {
            String written = child.source()
                    .text(
                            child.start() + 1,
                            Math.min(
                                    child.end(),
                                    child.start() + 1 + child.name().length()));
            List<String> allowed =
                    parent.children().stream().map(ElementType::id).toList();
            String fault = "%s cannot hold %s".formatted(parent, Diagnostics.quote(written));
            if (!diagnostics.lacksModule(child.spot(), fault, "element", written)) {
                diagnostics.unknown(child.spot(), fault, written, allowed, cureFor(child, parent, allowed));
            }
        }
        return part;
    }

    private static String cureFor(Element child, ElementType parent, List<String> allowed) {
        if (child.name().indexOf('-') >= 0) {
            return "if it is the game's own, give its module or its schema fragment to Kineo's builder, or with --module or --schema";
        }
        if (allowed.isEmpty()) {
            return "it holds nothing, so end its tag with />";
        }
        for (ElementType other : parent.children()) {
            if (other.label().equalsIgnoreCase(child.name())) {
                return "write <%s>".formatted(other.id());
            }
        }
        return Stream.concat(
                        Stream.of("run", "st").map(parent::child),
                        parent.children().stream().filter(other -> !other.isOpen()))
                .filter(holder -> holder != null && holder.child(child.name()) != null)
                .map(holder -> "put it inside " + holder)
                .findFirst()
                .or(() -> Optional.ofNullable(parent.child("obj"))
                        .map(object -> object.child("run"))
                        .filter(run -> run.child(child.name()) != null)
                        .map(run -> "put it inside the <run> of an <obj>"))
                .orElse(Diagnostics.choices(allowed, "the XML reference lists what it holds"));
    }

    private @Nullable ElementType partOf(Element child) {
        return partOf(child, part, diagnostics);
    }

    private int index(String attribute) {
        int index = part.indexOf(attribute);
        if (index < 0) {
            throw new IllegalArgumentException("the schema gives " + part + " no attribute \"" + attribute + "\"");
        }
        return index;
    }

    private void take(AttributeValue given) {
        int index = part.indexOf(given.name());
        if ((index < 0 && part.isOpen()) || CreateEffect.passesOn(part.id(), given.name())) {
            extras = extras.isEmpty() ? new ArrayList<>() : extras;
            extras.add(given);
        } else if (index < 0) {
            refuse(given, List.of());
        } else if (!given.isEmpty()) {
            givens[index] = given;
            values[index] = parse(part.field(index), given);
        }
    }

    /** Reports an attribute that neither the schema nor a kind declares. */
    void refuse(AttributeValue given, Collection<String> parameters) {
        List<String> known = Stream.concat(
                        parameters.stream(), part.fields().stream().map(Field::id))
                .toList();
        misspelt = true;
        SourceLocation spot = given.source().at(given.start());
        String fault = "%s has no attribute %s".formatted(part, Diagnostics.quote(given.name()));
        if (diagnostics.lacksModule(spot, fault, "attribute", given.name())) {
            return;
        }
        Optional<String> labelled = part.fields().stream()
                .filter(field -> field.label().equalsIgnoreCase(given.name()))
                .map(field -> "write " + field.id())
                .findFirst();
        ElementType child = part.child(given.name());
        if (child != null && labelled.isEmpty()) {
            diagnostics.error(spot, "%s; it is an element, so put %s inside %s".formatted(fault, child, part));
            return;
        }
        diagnostics.unknown(
                spot,
                fault,
                given.name(),
                known,
                labelled.orElse(Diagnostics.choices(known, "remove it, or find its name in the XML reference")));
    }

    private @Nullable Object parse(Field field, AttributeValue given) {
        if (given.isUnknown()) {
            diagnostics.hush();
            return null;
        }
        FieldType type = field.type();
        if (given.value() instanceof Double number && (type == FieldType.BOOL || type == FieldType.TEXT)) {
            return type == FieldType.BOOL ? (Object) (number != 0) : Decimals.plain(number);
        }
        try {
            if (given.value() instanceof Double number && type.isNumber()) {
                return field.checked(number);
            }
            String text = type == FieldType.TEXT ? given.written() : given.text();
            if (given.needsEscaping() && type != FieldType.TEXT && field.is(Field.Trait.EXPR)) {
                throw new IllegalArgumentException(
                        "is plain text, not a number; to have it worked out, pass an Expression");
            }
            if ((type.isNumber() || type == FieldType.BOOL || type == FieldType.POINTS || type == FieldType.RANGE)
                    && text.indexOf('{') >= 0) {
                if (field.is(Field.Trait.EXPR) || given.value() instanceof AttributeValue.Late) {
                    return new AttributeValue.Late(text);
                }
                throw new IllegalArgumentException("cannot be an expression here; write a number");
            }
            return field.parse(text);
        } catch (IllegalArgumentException refused) {
            String otherwise = refused instanceof NumberFormatException && field.is(Field.Trait.EXPR)
                    ? ", or an expression in braces"
                    : "";
            error(
                    field.id(),
                    field.id() + "=" + Diagnostics.quote(given.text()) + " " + refused.getMessage() + otherwise);
            return null;
        }
    }
}
