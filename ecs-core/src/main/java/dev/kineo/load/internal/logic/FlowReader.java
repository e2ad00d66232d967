package dev.kineo.load.internal.logic;

import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.Footprint;
import dev.kineo.xml.internal.FunctionType;
import dev.kineo.xml.internal.Schema;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Works out one element's flows from its schema entry and its attributes. An attribute that sets a property has a flow of its own, so
 * that a text which shows a count does not tie the state that is set beside it to that count.
 */
final class FlowReader {
    private final List<Access> reads = new ArrayList<>();
    private final List<Access> changes = new ArrayList<>();
    private final List<Flow> settings = new ArrayList<>();
    private final Schema schema;
    private final Line line;
    private final ElementType type;

    /** Whose properties its words mean. */
    private final String subject;

    FlowReader(Schema schema, Line line) {
        this.schema = schema;
        this.line = line;
        type = line.type();
        subject = type.creates() ? created() : line.subject();
    }

    /** The element's own flow comes first. */
    List<Flow> read() {
        add(type.footprint(), type.id(), subject, "", reads, changes);
        line.attributes().forEach(this::read);
        if (changes.stream().anyMatch(change -> change.sort() == Access.Sort.VARIABLE)) {
            settings.forEach(setting -> reads.addAll(setting.reads()));
        }
        settings.add(0, new Flow(reads, changes));
        return settings;
    }

    private String created() {
        String kind = type.fields().stream()
                .filter(field -> field.type() == FieldType.KIND_ID)
                .map(field -> nameIn(field.id()))
                .findFirst()
                .orElseThrow();
        return kind.equals(Access.ANY) ? kind : Outline.nameOfCreated(kind);
    }

    private void read(String attribute) {
        Field field = type.field(attribute);
        Footprint footprint = field == null ? Footprint.NONE : type.footprint(field);
        FieldType holds = field == null ? FieldType.STRING : field.type();
        List<Access> read = new ArrayList<>();
        List<Access> set = new ArrayList<>();
        Mention.in(holds, line.expression(attribute)).forEach(mention -> add(mention, attribute, read));
        if (line.mayNameAnyVariable(attribute)) {
            read.add(new Access(Access.Sort.VARIABLE, "", Access.ANY, attribute));
        }
        add(footprint, attribute, holds == FieldType.OBJ_ID ? nameIn(attribute) : subject, attribute, read, set);
        if (field != null) {
            named(field, footprint, attribute).ifPresent((isChanged(field, footprint) ? changes : read)::add);
        }
        if (type.creates() && holds != FieldType.OBJ_ID && holds != FieldType.KIND_ID) {
            set.add(new Access(Access.Sort.PROPERTY, subject, Figure.parameter(attribute), attribute));
        }
        if (!set.isEmpty()
                && holds != FieldType.OBJ_ID
                && set.stream()
                        .allMatch(change -> change.sort() == Access.Sort.PROPERTY || change.is(Access.DURATION))) {
            settings.add(new Flow(read, set));
        } else {
            reads.addAll(read);
            changes.addAll(set);
        }
    }

    /** The thing that an attribute names, if reading or changing that means anything. */
    private Optional<Access> named(Field field, Footprint footprint, String attribute) {
        String name = nameIn(attribute);
        boolean it =
                footprint.reads().contains(Footprint.IT) || footprint.changes().contains(Footprint.IT);
        return Optional.ofNullable(
                switch (field.type()) {
                    case STATE_ID ->
                        field.is(Field.Trait.DECLARES) || type.isOpen()
                                ? null
                                : new Access(
                                        Access.Sort.STATE,
                                        line.has(field.of()) ? nameIn(field.of()) : Access.OWNER,
                                        name,
                                        attribute);
                    case VAR_ID -> new Access(Access.Sort.VARIABLE, "", name, attribute);
                    case SIGNAL -> new Access(Access.Sort.SIGNAL, "", name, attribute);
                    case TAG -> new Access(Access.Sort.TAG, "", name, attribute);
                    case KIND_ID -> it ? new Access(Access.Sort.KIND, "", name, attribute) : null;
                    case FILE -> it ? new Access(Access.Sort.FILE, "", name, attribute) : null;
                    case STRING -> it ? new Access(Access.Sort.PROPERTY, subject, name, attribute) : null;
                    default -> null;
                });
    }

    /** Unless it says, an attribute changes what it declares, the runs whose tag it names, and the state that it names but in a condition. */
    private boolean isChanged(Field field, Footprint footprint) {
        if (footprint.reads().contains(Footprint.IT) || footprint.changes().contains(Footprint.IT)) {
            return footprint.changes().contains(Footprint.IT);
        }
        return (field.is(Field.Trait.DECLARES) != (field.type() == FieldType.TAG))
                || (field.type() == FieldType.STATE_ID && (field.of().isEmpty() || !type.hasCondition()));
    }

    private String nameIn(String attribute) {
        String name = line.value(attribute);
        return name.isEmpty() ? Access.ANY : name;
    }

    private void add(Mention mention, String attribute, List<Access> read) {
        FunctionType function = schema.function(mention.name());
        if (mention.sort() == Mention.Sort.VARIABLE) {
            read.add(new Access(Access.Sort.VARIABLE, "", mention.name(), attribute));
        } else if (function != null) {
            boolean ofObject = mention.sort() == Mention.Sort.PROPERTY || function.argument() == FieldType.OBJ_ID;
            String object = !ofObject ? Access.OWNER : mention.subject().isEmpty() ? Access.ANY : mention.subject();
            function.footprint().reads().forEach(word -> read.add(word(word, object, attribute)));
        } else if (mention.sort() == Mention.Sort.PROPERTY) {
            read.add(new Access(Access.Sort.PROPERTY, mention.subject(), mention.name(), attribute));
        } else {
            read.add(new Access(Access.Sort.OPAQUE, "", mention.name(), attribute));
        }
    }

    private void add(
            Footprint footprint,
            String entry,
            String object,
            String attribute,
            List<Access> read,
            List<Access> changed) {
        footprint.reads().stream()
                .filter(word -> !word.equals(Footprint.IT))
                .forEach(word -> read.add(word(word, object, attribute)));
        footprint.changes().stream()
                .filter(word -> !word.equals(Footprint.IT))
                .forEach(word -> changed.add(word(word, object, attribute)));
        if (footprint.opaque()) {
            changed.add(new Access(Access.Sort.OPAQUE, "", entry, attribute));
        }
    }

    private static Access word(String word, String object, String attribute) {
        if (word.equals("@state")) {
            return new Access(Access.Sort.STATE, object, Access.ANY, attribute);
        }
        return word.startsWith("@")
                ? new Access(Access.Sort.PROPERTY, object, word.substring(1), attribute)
                : new Access(Access.Sort.GAME, "", word, attribute);
    }
}
