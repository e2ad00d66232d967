package dev.kineo.editor.names;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Gives an instance the fields of its kinds. A parameter takes the type of the field in which its kind uses it. */
final class Parameters {
    private static final String GROUP = "Parameters";

    private final Names names;
    private final Map<Instantiation, List<Field>> known = new HashMap<>();
    private final Set<Item> asking = new HashSet<>();

    Parameters(Names names) {
        this.names = names;
    }

    List<Field> fields(Item item) {
        ElementType type = item.type();
        if (type == null) {
            return List.of();
        }
        Item parent = item.parent();
        if (item.is(Tags.PARAMETER) && parent != null) {
            return type.fields().stream()
                    .map(field -> field.id().equals(Tags.VALUE)
                            ? like(
                                    usage(parent, item.id()).orElse(field),
                                    field.id(),
                                    field.label(),
                                    "",
                                    field.about(),
                                    "")
                            : field)
                    .toList();
        }
        Item kind = type.isOpen() ? names.declared(FieldType.KIND_ID).get(item.value(Tags.OF_KIND)) : null;
        if (kind == null) {
            return type.fields();
        }
        Instantiation key = new Instantiation(type, kind);
        List<Field> fields = known.get(key);
        if (fields == null) {
            fields = ofInstance(type, names.chain(kind));
            known.put(key, fields);
        }
        return fields;
    }

    private List<Field> ofInstance(ElementType type, List<Item> kinds) {
        Map<String, Field> parameters = new LinkedHashMap<>();
        for (Item kind : kinds) {
            kind.children(Tags.PARAMETER)
                    .filter(parameter -> !parameter.id().isEmpty())
                    .forEach(parameter -> {
                        String id = parameter.id();
                        Field model = usage(kind, id).orElseGet(() -> Fields.plain(id, GROUP));
                        String about = "A parameter of the kind " + kind.id() + ".";
                        parameters.putIfAbsent(
                                id.toLowerCase(Locale.ROOT),
                                like(
                                        model,
                                        id,
                                        id,
                                        GROUP,
                                        about,
                                        inherited(
                                                kinds.subList(0, kinds.indexOf(kind)),
                                                id,
                                                parameter.value(Tags.VALUE))));
                    });
        }
        List<Field> fields = new ArrayList<>();
        for (Field field : type.fields()) {
            if (field.is(Field.Trait.DECLARES) || field.type() == FieldType.KIND_ID) {
                fields.add(field);
            } else if (!parameters.containsKey(field.id().toLowerCase(Locale.ROOT))) {
                fields.add(like(
                        field,
                        field.id(),
                        field.label(),
                        field.group(),
                        field.about(),
                        inherited(kinds, field.id(), field.value())));
            }
        }
        fields.addAll(
                (int) fields.stream()
                        .takeWhile(field -> field.group().isEmpty())
                        .count(),
                parameters.values());
        return fields;
    }

    private static String inherited(List<Item> kinds, String attribute, String otherwise) {
        return kinds.stream()
                .map(kind -> kind.value(attribute))
                .filter(value -> !value.isEmpty())
                .findFirst()
                .orElse(otherwise);
    }

    /** The first field whose whole value is the parameter. */
    private Optional<Field> usage(Item kind, String parameter) {
        if (!asking.add(kind)) {
            return Optional.empty();
        }
        try {
            return kind.subtree().stream()
                    .filter(item -> !item.is(Tags.PARAMETER))
                    .flatMap(item -> fields(item).stream()
                            .filter(field -> !field.is(Field.Trait.DECLARES)
                                    && item.value(field.id()).equals("$" + parameter))
                            .flatMap(field -> seenFromOutside(item, field).stream()))
                    .findFirst();
        } finally {
            asking.remove(kind);
        }
    }

    /** A state of another object can be told only if that object is a parameter too. */
    private static Optional<Field> seenFromOutside(Item item, Field field) {
        String object = field.of().isEmpty() ? "" : item.value(field.of());
        if (!object.isEmpty() && !object.equals(Tags.SELF) && !object.startsWith("$")) {
            return Optional.empty();
        }
        String of = object.startsWith("$") ? object.substring(1) : "";
        return Optional.of(new Field(
                field.id(),
                field.label(),
                field.group(),
                field.about(),
                field.type(),
                field.value(),
                field.options(),
                of,
                field.min(),
                field.max(),
                field.traits(),
                field.unit(),
                field.empty()));
    }

    private static Field like(Field model, String id, String label, String group, String about, String value) {
        Set<Field.Trait> traits = model.traits().stream()
                .filter(trait -> trait != Field.Trait.REQUIRED)
                .collect(Collectors.toUnmodifiableSet());
        return new Field(
                id,
                label,
                group,
                about,
                model.type(),
                value,
                model.options(),
                model.of(),
                model.min(),
                model.max(),
                traits,
                model.unit(),
                model.empty());
    }

    /** An element that makes an instance of a kind. All such have the same fields. */
    private record Instantiation(ElementType type, Item kind) {}
}
