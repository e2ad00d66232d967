package dev.kineo.editor.sentences;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Markup;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.edits.Edits;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Role;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What can be added at an item, and where it then goes: last into an item that can hold others, and else after it. A
 * section also takes actions, which are put into a run.
 */
public final class Additions {
    private final Edits edits;
    private final SceneDocument document;
    private final Item parent;
    private final @Nullable Item after;

    public Additions(SceneDocument document, Edits edits, Item at) {
        this.document = document;
        this.edits = edits;
        Item above = at.parent();
        boolean leaf =
                above != null && (at.type() == null || at.type().children().isEmpty());
        parent = above != null && leaf ? above : at;
        after = leaf && !at.is(Role.CONDITION) && Cards.shows(at) ? at : null;
    }

    /** What the new element goes into. */
    public Item parent() {
        return parent;
    }

    public List<Addition> offered() {
        Set<ElementType> types = new LinkedHashSet<>();
        Optional.ofNullable(parent.type()).ifPresent(type -> types.addAll(type.children()));
        runType().ifPresent(run -> types.addAll(run.children()));
        return types.stream()
                .flatMap(type -> type.wordings().isEmpty() || type.isTalk()
                        ? Stream.of(new Addition(type, null))
                        : type.wordings().stream().map(wording -> new Addition(type, wording)))
                .toList();
    }

    @CanIgnoreReturnValue
    public Item add(ElementType type) {
        String label = "Add " + type.label();
        return document.change(label, () -> {
            ElementType own = Objects.requireNonNull(parent.type());
            boolean direct = own.children().contains(type);
            if (direct
                    && (parent.isMachine()
                            || parent.parent() == null
                            || type.fields().stream().anyMatch(Item::isNaming))) {
                return edits.add(parent, type, Map.of());
            }
            if (type.role() == Role.CONDITION) {
                return insert(label, parent, last(parent, child -> child.is(Role.CONDITION)), type);
            }
            if (direct && after != null) {
                return insert(label, parent, after, type);
            }
            // What is added last should happen last, so it joins the run that the section ends with.
            Item last = parent.lastChild();
            Item holder = parent;
            if (last != null
                    && last.is(Role.RUN)
                    && Objects.requireNonNull(last.type()).children().contains(type)) {
                holder = last;
            } else if (!direct) {
                holder = insert(label, parent, last, runType().orElseThrow());
            }
            return insert(label, holder, last(holder, child -> !child.is(Role.OTHERWISE)), type);
        });
    }

    private Item insert(String label, Item holder, @Nullable Item before, ElementType type) {
        return edits.insert(label, holder, before, Markup.element(type.id(), Map.of()))
                .get(0);
    }

    /** The run that can hold a new action. An object gets none, since that would start with the scene, which is seldom meant. */
    private Optional<ElementType> runType() {
        return Stream.ofNullable(parent.isMachine() ? null : parent.type())
                .flatMap(type -> type.children().stream())
                .filter(child -> child.role() == Role.RUN)
                .findFirst();
    }

    private static @Nullable Item last(Item holder, Predicate<Item> test) {
        return holder.children().stream()
                .filter(test)
                .reduce((earlier, later) -> later)
                .orElse(null);
    }
}
