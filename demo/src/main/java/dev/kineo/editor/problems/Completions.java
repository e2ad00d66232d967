package dev.kineo.editor.problems;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.edits.Edits;
import dev.kineo.editor.names.Choice;
import dev.kineo.editor.names.Choices;
import dev.kineo.editor.names.Fields;
import dev.kineo.editor.names.Names;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What may be typed at a place in a scene's text, by the schema. The text is seldom well-formed while it is being typed, so
 * this reads the tags before the place for itself, and takes names from the last text that was.
 */
final class Completions {
    private static final Pattern TAG = Pattern.compile(
            "<!--(?s:.*?)(?:-->|\\z)|<\\?(?s:.*?)(?:\\?>|\\z)|<![^>]*+>?|<(/?)([^\\s<>/?!]*+)((?:[^<>\"']++|\"[^\"]*+(?:\"|\\z)|'[^']*+(?:'|\\z))*+)(>?)");
    private static final Pattern ATTRIBUTE =
            Pattern.compile("([^\\s=\"']++)\\s*+=\\s*+(?:\"([^\"]*+)(\"?)|'([^']*+)('?))");
    private static final Pattern NAME = Pattern.compile("\\s([^\\s=\"'/]*+)\\z");

    private final SceneDocument document;
    private final Edits edits;
    private @Nullable Known known;

    Completions(SceneDocument document, Edits edits) {
        this.document = document;
        this.edits = edits;
    }

    /** Notes the names of the text, if it is well-formed. */
    void remember() {
        if (document.root() != null) {
            known = new Known(edits.names(), edits.choices());
        }
    }

    /** For the end of a text. */
    Offer after(String text) {
        List<@Nullable ElementType> open = new ArrayList<>();
        List<String> names = new ArrayList<>();
        for (Matcher tag = TAG.matcher(text); tag.find(); ) {
            if (tag.group(2) == null) {
                continue;
            }
            String name = tag.group(2).toLowerCase(Locale.ROOT);
            ElementType root = document.schema().root();
            ElementType parent = open.isEmpty() ? root : open.get(open.size() - 1);
            ElementType type =
                    open.isEmpty() && name.equals(root.id()) ? root : parent == null ? null : parent.child(name);
            boolean closing = !tag.group(1).isEmpty();
            if (tag.end() == text.length() && tag.group(4).isEmpty()) {
                if (closing || parent == null) {
                    return Offer.NONE;
                }
                return tag.group(3).isEmpty()
                        ? elements(tag.group(2), open.isEmpty() ? List.of(root) : parent.children())
                        : type == null ? Offer.NONE : inTag(type, tag.group(3), tag.start());
            }
            if (closing && names.contains(name)) {
                open.subList(names.lastIndexOf(name), open.size()).clear();
                names.subList(open.size(), names.size()).clear();
            } else if (!closing
                    && !tag.group(4).isEmpty()
                    && !tag.group(3).endsWith("/")
                    && (type == null || !type.isUnclosed())) {
                open.add(type);
                names.add(name);
            }
        }
        return Offer.NONE;
    }

    private static Offer elements(String typed, Collection<ElementType> types) {
        return Offer.of(typed, false, types.stream().map(type -> Choice.of(type.id(), type.label())));
    }

    private Offer inTag(ElementType type, String attributes, int offset) {
        Map<String, String> given = new HashMap<>();
        for (Matcher attribute = ATTRIBUTE.matcher(attributes); attribute.find(); ) {
            int quoted = attribute.group(2) != null ? 2 : 4;
            String name = attribute.group(1).toLowerCase(Locale.ROOT);
            if (attribute.group(quoted + 1).isEmpty()) {
                return Offer.of(
                        attribute.group(quoted),
                        false,
                        fields(type, given).stream()
                                .filter(field -> field.id().equalsIgnoreCase(name))
                                .flatMap(field -> values(field, given, offset)));
            }
            given.put(name, attribute.group(quoted));
        }
        Matcher name = NAME.matcher(attributes);
        return !name.find()
                ? Offer.NONE
                : Offer.of(
                        name.group(1),
                        true,
                        fields(type, given).stream()
                                .filter(field -> !given.containsKey(field.id().toLowerCase(Locale.ROOT)))
                                .map(field -> Choice.of(field.id(), field.label())));
    }

    /** An instance has its kinds' parameters too. */
    private List<Field> fields(ElementType type, Map<String, String> given) {
        List<Field> fields = new ArrayList<>(type.fields());
        Item kind = known == null || !type.isOpen()
                ? null
                : known.names.declared(FieldType.KIND_ID).get(given.getOrDefault(Tags.OF_KIND, ""));
        if (known != null && kind != null) {
            known.names.chain(kind).stream()
                    .flatMap(link -> link.children(Tags.PARAMETER))
                    .filter(parameter -> type.field(parameter.id()) == null)
                    .forEach(parameter -> fields.add(Fields.plain(parameter.id(), "")));
        }
        return fields;
    }

    private Stream<Choice> values(Field field, Map<String, String> given, int offset) {
        Known last = known;
        if (last == null || !Choices.areOffered(field)) {
            return Stream.empty();
        }
        Item around = last.names.items().stream()
                .filter(item -> item.element().start() <= offset
                        && offset < item.element().end())
                .reduce(last.names.items().get(0), (outer, inner) -> inner);
        String other = given.getOrDefault(field.of().toLowerCase(Locale.ROOT), "");
        if (field.type() == FieldType.STATE_ID && !other.isEmpty()) {
            return last.names.object(around, other).stream()
                    .flatMap(machine -> last.names.states(machine).keySet().stream())
                    .map(id -> Choice.of(id, ""));
        }
        return last.choices.of(around, field).stream();
    }

    /**
     * What fits at a place.
     *
     * @param typed the beginning that stands there already
     * @param attributes whether they are the names of attributes, which a value must follow
     * @param choices all that begin so
     */
    record Offer(String typed, boolean attributes, List<Choice> choices) {
        static final Offer NONE = new Offer("", false, List.of());

        static Offer of(String typed, boolean attributes, Stream<Choice> all) {
            return new Offer(
                    typed,
                    attributes,
                    all.filter(choice -> choice.value().regionMatches(true, 0, typed, 0, typed.length()))
                            .toList());
        }
    }

    private record Known(Names names, Choices choices) {}
}
