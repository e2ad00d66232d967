package dev.kineo.editor.names;

import dev.kineo.editor.document.Item;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the editor needs to know of a field, beyond what the schema says outright. */
public final class Fields {
    private static final Pattern WORD = Pattern.compile(
            "\"[^\"]*\"|“[^”]*”|<[^>]*>|(?<=(?:\\bneeds|\\bit|\\bor|\\band|\\bwith|\\bboth|\\bof:|,) )(\\w+)(?=[,;]|$| (?:or|and|with)\\b)");

    private Fields() {}

    /** A field for any text, for an attribute that the schema does not describe. */
    public static Field plain(String id, String group) {
        return new Field(
                id,
                id,
                group,
                "",
                FieldType.STRING,
                "",
                List.of(),
                "",
                Double.NEGATIVE_INFINITY,
                Double.POSITIVE_INFINITY,
                Set.of(),
                "",
                "");
    }

    /** Its label with its unit, as in "Speed, px/ms". */
    public static String label(Field field) {
        return field.unit().isEmpty() ? field.label() : field.label() + ", " + field.unit();
    }

    /** What it stands for while it is empty; an empty string if the schema does not say. */
    public static String whenEmpty(Field field) {
        if (field.is(Field.Trait.REQUIRED)) {
            return "required";
        }
        return field.value().isEmpty()
                        || (field.type() == FieldType.KIND_ID && !field.empty().isEmpty())
                ? field.empty()
                : field.value();
    }

    /** A message of the loader about an item, with the labels that the editor shows in place of the names in the file. */
    public static String labelled(String message, Item item) {
        ElementType type = item.type();
        if (type == null) {
            return message;
        }
        String result = message;
        for (Field field : type.fields()) {
            String id = Pattern.quote(field.id());
            String label = Matcher.quoteReplacement(field.label());
            result = result.replaceFirst("^" + id + "=(?=\")", label + ": ")
                    .replaceFirst(
                            "^(<\\S+> needs )" + id + "; add " + id + "=\"\\.\\.\\.\"$",
                            "$1“" + label + "”; fill it in");
        }
        String tag = "<" + type.id() + ">";
        if (!result.startsWith(tag)) {
            return result;
        }
        // What the author wrote stands in quotes, and stays as it is.
        return "“" + type.label() + "”"
                + WORD.matcher(result.substring(tag.length())).replaceAll(word -> {
                    Field field = word.group(1) == null ? null : type.field(word.group(1));
                    return Matcher.quoteReplacement(field == null ? word.group() : "“" + field.label() + "”");
                });
    }

    /** Whether a value says no more than leaving it out would. */
    public static boolean isDefault(Field field, String value) {
        return value.isEmpty()
                || (!field.is(Field.Trait.REQUIRED)
                        && (value.equals(field.value())
                                || literal(field, value)
                                        .filter(parsed ->
                                                literal(field, field.value()).equals(Optional.of(parsed)))
                                        .isPresent()));
    }

    /** A value as the loader reads it; empty if it is missing, wrong, an expression or a parameter. */
    public static Optional<Object> literal(Field field, String value) {
        try {
            return value.isEmpty() ? Optional.empty() : Optional.of(field.parse(value));
        } catch (IllegalArgumentException notALiteral) {
            return Optional.empty();
        }
    }

    /** Whether a value is worked out later, from an expression or a parameter. */
    public static boolean isComputed(String value) {
        return value.contains("{") || value.contains("$");
    }
}
