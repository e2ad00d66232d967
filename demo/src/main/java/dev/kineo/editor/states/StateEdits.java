package dev.kineo.editor.states;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Markup;
import dev.kineo.editor.document.Refusal;
import dev.kineo.editor.document.SceneDocument;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.edits.Edits;
import dev.kineo.editor.edits.Setting;
import dev.kineo.editor.names.Names;
import dev.kineo.editor.sentences.Sentences;
import dev.kineo.editor.states.MachineGraph.Arrow;
import dev.kineo.editor.states.MachineGraph.Box;
import dev.kineo.load.internal.logic.Access;
import dev.kineo.load.internal.logic.Line;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.Role;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the diagram does to one machine. Each is one undo. What the machine has from its kind is added to, and never changed. */
final class StateEdits {
    private final SceneDocument document;
    private final Edits edits;
    private final Item machine;

    StateEdits(SceneDocument document, Edits edits, Item machine) {
        this.document = document;
        this.edits = edits;
        this.machine = machine;
    }

    /** Whether it is written in the machine itself, and not in its kind. */
    boolean owns(Item item) {
        return item.machine().equals(Optional.of(machine));
    }

    @CanIgnoreReturnValue
    Item addState() {
        Set<String> taken = edits.names().states(machine).keySet();
        String id = IntStream.iterate(taken.size() + 1, number -> number + 1)
                .mapToObj(number -> "state" + number)
                .filter(name -> !taken.contains(name))
                .findFirst()
                .orElseThrow();
        return edits.add(machine, stateType(), Map.of(Tags.ID, id));
    }

    void rename(Item state, String name) {
        requireOwn(edits.names().states(machine).getOrDefault(state.id(), state));
        if (name.isBlank()) {
            throw new Refusal("A state needs a name.");
        }
        if (!name.equals(state.id()) && edits.names().states(machine).containsKey(name)) {
            throw new Refusal("The name \"%s\" is taken; choose another.".formatted(name));
        }
        edits.set(List.of(state), state.naming().orElseThrow(), name);
    }

    /** Nothing is written for the state in which it would start anyway. */
    void startIn(String state) {
        document.change("Start in " + state, () -> {
            set(machine, Tags.FIRST_STATE, "");
            if (!edits.names().firstState(machine).equals(state)) {
                set(machine, Tags.FIRST_STATE, state);
            }
            return state;
        });
    }

    /** The sections that can lead away from a box. */
    List<ElementType> triggers(Box from) {
        return (from.isState() ? stateType() : Objects.requireNonNull(machine.type()))
                .children().stream()
                        .filter(type ->
                                type.isSection() && Sentences.destination(type).isPresent())
                        .toList();
    }

    /**
     * Adds the section of an arrow; with no state to lead to, a new one too. A section that takes every such trigger and
     * leads nowhere becomes the arrow, since a second one would never fire.
     */
    @CanIgnoreReturnValue
    Item connect(Box from, @Nullable Box to, ElementType trigger) {
        return document.change("Add Arrow", () -> {
            Item holder =
                    owns(from.item()) ? from.item() : edits.add(machine, stateType(), Map.of(Tags.ID, from.title()));
            String state = to == null ? addState().id() : to.title();
            String attribute = Sentences.destination(trigger).orElseThrow().id();
            Optional<Item> taking = holder.children().stream()
                    .filter(section -> trigger.equals(section.type())
                            && trigger.role() != Role.TIMER
                            && section.element().attributes().isEmpty()
                            && section.children().stream().noneMatch(child -> child.is(Role.CONDITION)))
                    .findFirst();
            taking.ifPresent(section -> set(section, attribute, state));
            return taking.orElseGet(() -> edits.add(holder, trigger, Map.of(attribute, state)));
        });
    }

    void redirect(Arrow arrow, Box to) {
        requireOwn(arrow.item());
        edits.set(
                "Redirect Arrow",
                namings(arrow)
                        .map(naming -> new Setting(naming.item(), naming.attribute(), to.title()))
                        .toList());
    }

    /** Keeps the section's conditions and effects, and the attributes that both triggers have. */
    @CanIgnoreReturnValue
    Item changeTrigger(Item section, ElementType trigger) {
        requireOwn(section);
        section.children().stream()
                .filter(child -> trigger.child(child.element().name()) == null)
                .findFirst()
                .ifPresent(child -> {
                    throw new Refusal(
                            "%s cannot hold its %s; delete that first.".formatted(trigger.label(), child.label()));
                });
        ElementType old = Objects.requireNonNull(section.type());
        Item parent = Objects.requireNonNull(section.parent());
        int index = parent.children().indexOf(section);
        return document.change("Change Trigger", () -> {
            for (Field field : old.fields()) {
                Field kept = trigger.field(field.id());
                if (kept == null || kept.type() != field.type()) {
                    set(section, field.id(), "");
                }
            }
            int start = section.element().start();
            int end = section.element().end();
            String name = Pattern.quote(section.element().name());
            String renamed = document.text()
                    .substring(start, end)
                    .replaceFirst("(?i)^<" + name, "<" + trigger.id())
                    .replaceFirst("(?i)</" + name + "\\s*>$", "</" + trigger.id() + ">");
            document.apply("Change Trigger", List.of(new Markup(document.text()).replace(start, end, renamed)));
            return parent.children().get(index);
        });
    }

    /** A section that has effects stays, and only leads nowhere. */
    void delete(Arrow arrow) {
        requireOwn(arrow.item());
        document.change("Delete Arrow", () -> {
            Item section = arrow.item();
            for (Setting naming : namings(arrow).toList()) {
                if (naming.item().equals(section) || naming.item().is(Role.CONDITION)) {
                    set(naming.item(), naming.attribute(), "");
                } else {
                    edits.delete(List.of(naming.item()));
                }
            }
            boolean idle = Objects.requireNonNull(section.type()).isSection()
                    && !section.is(Role.DRAG)
                    && !section.is(Role.DROP)
                    && section.children().stream().allMatch(child -> child.is(Role.CONDITION));
            if (idle) {
                edits.delete(List.of(section));
            }
            return section;
        });
    }

    /** The machine's arrows that lead there go with it, unless its kind has the state too. */
    void delete(Box state, MachineGraph graph) {
        requireOwn(state.item());
        document.change("Delete State", () -> {
            edits.delete(List.of(state.item()));
            if (!edits.names().states(machine).containsKey(state.title())) {
                graph.arrows().stream()
                        .filter(arrow ->
                                arrow.to().equals(state) && arrow.item().isAlive() && owns(arrow.item()))
                        .forEach(this::delete);
                if (machine.value(Tags.FIRST_STATE).equals(state.title())) {
                    set(machine, Tags.FIRST_STATE, "");
                }
            }
            return state;
        });
    }

    /** The attributes by which a section names the state that an arrow leads to. */
    private Stream<Setting> namings(Arrow arrow) {
        Names names = edits.names();
        String state = arrow.to().title();
        return arrow.item().subtree().stream()
                .flatMap(item -> names.line(item).stream()
                        .flatMap(Line::changes)
                        .filter(change -> change.sort() == Access.Sort.STATE
                                && change.name().equals(state))
                        .flatMap(change -> Stream.ofNullable(
                                Objects.requireNonNull(item.type()).field(change.attribute())))
                        .filter(field -> names.machineOf(item, field).equals(Optional.of(machine)))
                        .map(field -> new Setting(item, field.id(), state)))
                .distinct();
    }

    private void requireOwn(Item item) {
        if (!owns(item)) {
            throw new Refusal("That is written in the kind %s; change it there, for all its objects."
                    .formatted(item.machine().map(Item::title).orElse("")));
        }
    }

    private void set(Item item, String attribute, String value) {
        edits.set("Set", List.of(new Setting(item, attribute, value)));
    }

    private ElementType stateType() {
        return Objects.requireNonNull(machine.childType(Tags.STATE));
    }
}
