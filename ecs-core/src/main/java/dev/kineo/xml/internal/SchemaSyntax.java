package dev.kineo.xml.internal;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads one element of a schema file at a time: which names it may have, and what its attributes say. */
final class SchemaSyntax {
    private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{M}\\p{N}_.-]*");

    private static final Map<String, List<String>> ATTRIBUTES = Map.of(
            "machine",
            List.of("name", "id", "about"),
            "group",
            List.of("name"),
            "define",
            List.of("id"),
            "use",
            List.of("id"),
            "extend",
            List.of("id"),
            "function",
            List.of("id", "type", "reads"),
            "add",
            List.of(
                    "name",
                    "id",
                    "about",
                    "open",
                    "unclosed",
                    "reads",
                    "changes",
                    "waits",
                    "of",
                    "free",
                    "key",
                    "shape",
                    "says",
                    "talk"),
            "property",
            List.of(
                    "name",
                    "id",
                    "about",
                    "type",
                    "value",
                    "options",
                    "of",
                    "min",
                    "max",
                    "required",
                    "expr",
                    "declares",
                    "positive",
                    "verbatim",
                    "unit",
                    "empty",
                    "reads",
                    "changes",
                    "waits"));

    private final Diagnostics diagnostics;

    SchemaSyntax(Diagnostics diagnostics) {
        this.diagnostics = diagnostics;
    }

    /**
     * Checks an element's name, its attributes' names and its id. Returns whether such an element may stand here.
     *
     * @param own whether its file is Kineo's own
     */
    boolean checkNames(Element element, boolean root, boolean own) {
        List<String> allowed = ATTRIBUTES.get(element.name());
        if (allowed == null || (!root && element.name().equals("machine"))) {
            diagnostics.unknown(
                    element.spot(),
                    "a schema has no element <%s> here".formatted(element.name()),
                    element.name(),
                    new TreeSet<>(ATTRIBUTES.keySet()),
                    "use property, group, add, define, use, extend or function");
            return false;
        }
        for (Attribute attribute : element.attributes()) {
            if (!allowed.contains(attribute.name()) && !(attribute.name().equals("role") && own)) {
                diagnostics.unknown(
                        element.source().at(attribute.start()),
                        "<%s> has no attribute %s".formatted(element.name(), Diagnostics.quote(attribute.name())),
                        attribute.name(),
                        allowed,
                        Diagnostics.choices(allowed, "remove it"));
            }
        }
        if (!root
                && allowed.contains("id")
                && !element.name().equals("extend")
                && !NAME.matcher(element.value("id")).matches()) {
            diagnostics.error(
                    spot(element, "id"),
                    "<%s> needs an id that XML can use as a name: a letter, then letters, digits, _ and -"
                            .formatted(element.name()));
        }
        return true;
    }

    Field field(Element property, String group) {
        Set<Field.Trait> traits = EnumSet.allOf(Field.Trait.class);
        traits.removeIf(trait -> !flag(property, trait.name().toLowerCase(Locale.ROOT)));
        List<String> options = Stream.of(property.value("options").split("\\|", -1))
                .map(String::strip)
                .filter(option -> !option.isEmpty())
                .toList();
        FieldType type = type(property);
        if (type == FieldType.CHOICE && options.isEmpty()) {
            diagnostics.error(property.spot(), "a choice needs its options; add options=\"one|two\"");
        }
        return new Field(
                property.value("id"),
                or(property.value("name"), property.value("id")),
                group,
                property.value("about"),
                type,
                property.value("value"),
                options,
                property.value("of"),
                literal(property, "min", Literals::number, Double.NEGATIVE_INFINITY),
                literal(property, "max", Literals::number, Double.POSITIVE_INFINITY),
                Set.copyOf(traits),
                property.value("unit"),
                property.value("empty"));
    }

    FieldType type(Element property) {
        String name = or(property.value("type"), FieldType.STRING.id());
        List<String> names = Stream.of(FieldType.values()).map(FieldType::id).toList();

        if (!names.contains(name.toLowerCase(Locale.ROOT))) {
            diagnostics.unknown(
                    spot(property, "type"),
                    "there is no type " + Diagnostics.quote(name),
                    name,
                    names,
                    "use one of: " + String.join(", ", names));
            return FieldType.STRING;
        }
        return FieldType.valueOf(name.toUpperCase(Locale.ROOT));
    }

    boolean flag(Element element, String name) {
        return literal(element, name, Literals::flag, false);
    }

    <T> T literal(Element element, String name, Function<String, T> parser, T absent) {
        String text = element.value(name);
        try {
            return text.isEmpty() ? absent : parser.apply(text);
        } catch (IllegalArgumentException refused) {
            diagnostics.error(spot(element, name), name + "=" + Diagnostics.quote(text) + " " + refused.getMessage());
            return absent;
        }
    }

    static SourceLocation spot(Element element, String name) {
        Attribute attribute = element.attribute(name);
        return attribute == null ? element.spot() : element.source().at(attribute.valueStart());
    }

    static String or(String text, String otherwise) {
        return text.isEmpty() ? otherwise : text;
    }
}
