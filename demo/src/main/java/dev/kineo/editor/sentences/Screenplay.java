package dev.kineo.editor.sentences;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Markup;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.edits.Edits;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes a talk as it is typed, line after line. "keeper: Who goes there?" is a line by that object, and "* A friend." is
 * an option. A line with no name is the answer of whoever spoke before the last speaker.
 */
public final class Screenplay {
    private static final Pattern OPTION = Pattern.compile("[*>]\\s*(.+)");
    private static final Pattern SPOKEN_BY = Pattern.compile("([^\\s:]+):\\s*(.+)");

    private final SceneDocument document;
    private final Edits edits;

    public Screenplay(SceneDocument document, Edits edits) {
        this.document = document;
        this.edits = edits;
    }

    public static boolean isTalk(Item item) {
        return item.type() != null && item.type().isTalk() && words(item.type()).isPresent();
    }

    /** The attribute that holds what a line or an option says. */
    public static Optional<Field> words(ElementType type) {
        return type.fields().stream()
                .filter(field -> field.type() == FieldType.TEXT)
                .findFirst();
    }

    /** Who says the line after a line or an option, unless another is named. */
    public String nextSpeaker(Item after) {
        Item machine = Cards.ownerOf(after);
        if (isOption(after)) {
            return Sentences.subjectOf(after);
        }
        String last = Sentences.subjectOf(after);
        return machine.subtree().stream()
                .filter(item -> isTalk(item)
                        && !isOption(item)
                        && item.element().start() < after.element().start())
                .map(Sentences::subjectOf)
                .filter(speaker -> !speaker.equals(last))
                .reduce((earlier, later) -> later)
                .orElse(last);
    }

    /** Writes what was typed under a line or an option, and gives the new element. */
    @CanIgnoreReturnValue
    public Item write(Item after, String typed) {
        Matcher option = OPTION.matcher(typed.strip());
        return document.change(
                "Write", () -> option.matches() ? option(after, option.group(1)) : line(after, typed.strip()));
    }

    private Item line(Item after, String typed) {
        Item holder = isOption(after) ? after : Objects.requireNonNull(after.parent());
        ElementType type = childOf(holder, Screenplay::isLine);
        Matcher named = SPOKEN_BY.matcher(typed);
        Optional<String> speaker = named.matches() ? objectCalled(after, named.group(1)) : Optional.empty();
        String who = speaker.orElseGet(() -> nextSpeaker(after));
        Map<String, String> attributes = new LinkedHashMap<>();
        if (!type.subject().isEmpty() && !who.equals(Sentences.subjectOf(holder))) {
            attributes.put(type.subject(), who);
        }
        attributes.put(words(type).orElseThrow().id(), speaker.isPresent() ? named.group(2) : typed);
        return insert(holder, holder == after ? null : after, type, attributes);
    }

    /** It follows the option that the author is in; outside any, it joins the choice that comes next, or begins one. */
    private Item option(Item after, String text) {
        Item sibling = after.lineage().filter(Screenplay::isOption).findFirst().orElse(null);
        Item choice = Objects.requireNonNull(sibling == null ? choiceAfter(after) : sibling.parent());
        ElementType type = childOf(choice, Screenplay::isOption);
        return insert(choice, sibling, type, Map.of(words(type).orElseThrow().id(), text));
    }

    private Item choiceAfter(Item line) {
        Item holder = Objects.requireNonNull(line.parent());
        ElementType type = childOf(holder, child -> child.children().stream().anyMatch(Screenplay::isOption));
        return holder.children().stream()
                .skip(holder.children().indexOf(line) + 1L)
                .findFirst()
                .filter(next -> type.equals(next.type()))
                .orElseGet(() -> insert(holder, line, type, Map.of()));
    }

    private Optional<String> objectCalled(Item from, String name) {
        return edits.names().object(from, name).isPresent()
                ? Optional.of(name)
                : edits.names().objects().keySet().stream()
                        .filter(name::equalsIgnoreCase)
                        .findFirst();
    }

    private Item insert(Item holder, @Nullable Item after, ElementType type, Map<String, String> attributes) {
        return edits.insert("Write", holder, after, Markup.element(type.id(), attributes))
                .get(0);
    }

    private static ElementType childOf(Item holder, Predicate<ElementType> test) {
        return Objects.requireNonNull(holder.type()).children().stream()
                .filter(test)
                .findFirst()
                .orElseThrow(() -> new Refusal("That cannot be written in “%s”; use Add.".formatted(holder.label())));
    }

    private static boolean isLine(ElementType type) {
        return type.isTalk() && type.children().isEmpty() && words(type).isPresent();
    }

    private static boolean isOption(ElementType type) {
        return type.isTalk() && !type.children().isEmpty() && words(type).isPresent();
    }

    private static boolean isOption(Item item) {
        return item.type() != null && isOption(item.type());
    }
}
