package dev.kineo.editor.names;

import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What the editor needs to know of a field, beyond what the schema says outright. */
public final class Fields {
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
                Set.of());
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
