package dev.kineo.editor.names;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An element in a few words, for the outline and the diagram. */
public final class Summary {
    private Summary() {}

    /** What an element says, beyond its title. */
    public static String of(Item item) {
        if (item.isMachine() || item.is(Tags.SCENE)) {
            return Stream.of(
                            item.value(Tags.NOTE),
                            item.value("title"),
                            item.value(Tags.OF_KIND),
                            item.id().isEmpty() ? item.value(Tags.RESOURCE) : "",
                            item.value("text"))
                    .filter(text -> !text.isEmpty())
                    .findFirst()
                    .orElse("");
        }
        return (particulars(item)
                        + destination(item).map(state -> " → " + state).orElse(""))
                .strip();
    }

    /** The state of its own machine that an element leads to. */
    public static Optional<String> destination(Item item) {
        return fields(item)
                .filter(field -> leadsOn(item, field))
                .map(field -> item.value(field.id()))
                .findFirst();
    }

    /** All that it says but its name and where it leads. */
    public static String particulars(Item item) {
        return fields(item)
                .filter(field -> !Item.isNaming(field) && !leadsOn(item, field))
                .map(field -> phrase(field, item.value(field.id())))
                .collect(Collectors.joining(" "))
                .replace(" : ", ": ");
    }

    private static boolean leadsOn(Item item, Field field) {
        return field.type() == FieldType.STATE_ID
                && field.of().isEmpty()
                && !Item.isNaming(field)
                && !Objects.requireNonNull(item.type()).isOpen();
    }

    private static Stream<Field> fields(Item item) {
        return Stream.ofNullable(item.type())
                .flatMap(type -> type.fields().stream())
                .filter(field -> !item.value(field.id()).isEmpty());
    }

    private static String phrase(Field field, String value) {
        String label = field.label().toLowerCase(Locale.ROOT);
        return switch (field.type()) {
            case STATE_ID -> field.of().isEmpty() ? value : ": " + value;
            case BOOL ->
                Fields.literal(field, value).equals(Optional.of(true)) ? "(" + label + ")" : field.id() + "=" + value;
            case FLOAT, INT, POINTS, RANGE -> field.id().equals("tm") ? value + " ms" : field.id() + "=" + value;
            case TEXT -> "“" + value + "”";
            default -> value;
        };
    }
}
