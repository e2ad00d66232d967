package dev.kineo.editor.states;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.names.Names;
import dev.kineo.editor.states.MachineGraph.Connection;
import dev.kineo.load.internal.logic.Access;
import dev.kineo.load.internal.logic.Line;
import dev.kineo.xml.internal.ElementType;
import dev.kineo.xml.internal.Field;
import dev.kineo.xml.internal.FieldType;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the links of a machine's states: the states that are set, the names that are emitted, and the scenes that are gone to. */
final class Connections {
    /** More lines in one box would bury the arrows. */
    private static final int MOST_SHOWN = 6;

    private final Item machine;
    private final Names names;
    private final Map<String, Map<String, Connection>> byState = new HashMap<>();
    private final Map<String, Set<String>> hearers = new HashMap<>();

    /** @param sections of each state, and under the empty name those of the machine itself */
    Connections(Item machine, Names names, Map<String, List<Item>> sections, Stream<Item> game) {
        this.machine = machine;
        this.names = names;
        sections.forEach((state, written) ->
                written.forEach(section -> section.subtree().forEach(item -> read(state, section, item))));
        Map<ElementType, List<Field>> senders = new HashMap<>();
        game.filter(item -> item.type() != null)
                .forEach(item -> senders.computeIfAbsent(item.type(), Connections::sendingFields)
                        .forEach(field -> receive(item, field, sections.keySet())));
    }

    /** Those that come in are first. */
    List<Connection> of(String state) {
        List<Connection> all = byState.getOrDefault(state, Map.of()).values().stream()
                .sorted(Comparator.comparing(connection -> !connection.comesIn()))
                .toList();
        if (all.size() <= MOST_SHOWN) {
            return all;
        }
        Connection next = all.get(MOST_SHOWN - 1);
        return Stream.concat(
                        all.stream().limit(MOST_SHOWN - 1),
                        Stream.of(new Connection(
                                next.comesIn(),
                                "and " + (all.size() - MOST_SHOWN + 1) + " more",
                                "",
                                next.item(),
                                null)))
                .toList();
    }

    /** The machine's own states that a section's effects set. */
    Stream<String> ownStatesSetIn(Item section) {
        return section.subtree().stream()
                .flatMap(item ->
                        names.line(item).stream().flatMap(Line::statesSet).filter(set -> isOwn(item, set)))
                .map(set -> given(set.name()));
    }

    private static List<Field> sendingFields(ElementType type) {
        return type.fields().stream()
                .filter(field ->
                        (field.type() == FieldType.STATE_ID && !field.of().isEmpty())
                                || (field.type() == FieldType.SIGNAL && field.is(Field.Trait.DECLARES)))
                .toList();
    }

    private void read(String state, Item section, Item item) {
        names.line(item).ifPresent(line -> {
            line.reads()
                    .filter(read -> read.sort() == Access.Sort.SIGNAL)
                    .forEach(read -> hearers.computeIfAbsent(given(read.name()), name -> new HashSet<>())
                            .add(state));
            line.statesSet().filter(set -> !isOwn(item, set)).forEach(set -> {
                String object = given(set.object());
                Item target = names.object(item, object)
                        .map(other -> names.states(other).get(given(set.name())))
                        .orElse(null);
                send(state, "set " + object + " to " + given(set.name()), section, item, target);
            });
            line.changes().forEach(change -> {
                if (change.sort() == Access.Sort.SIGNAL || change.sort() == Access.Sort.FILE) {
                    send(
                            state,
                            (change.sort() == Access.Sort.FILE ? "go to " : "emit ") + given(change.name()),
                            section,
                            item,
                            null);
                }
            });
        });
    }

    private void send(String state, String text, Item section, Item item, @Nullable Item target) {
        add(
                state,
                new Connection(
                        false,
                        MachineGraph.brief(text),
                        MachineGraph.brief(MachineGraph.causeOf(section, false)),
                        item,
                        target));
    }

    /** The cheap tests come first, since this sees every effect of the game. */
    private void receive(Item item, Field field, Set<String> states) {
        String name = item.value(field.id());
        if (field.type() == FieldType.SIGNAL) {
            hearers.getOrDefault(name, Set.of()).forEach(state -> add(state, incoming(name + " from ", item)));
        } else if (!name.isEmpty()
                && states.contains(name)
                && names.machineOf(item, field).equals(Optional.of(machine))
                && !item.machine().equals(Optional.of(machine))
                && names.line(item).stream().flatMap(Line::statesSet).findAny().isPresent()) {
            add(name, incoming("set by ", item));
        }
    }

    private Connection incoming(String words, Item effect) {
        Path file = effect.element().source().file();
        return new Connection(
                true,
                MachineGraph.brief(words + effect.machine().map(Item::title).orElse("the scene")),
                file.equals(machine.element().source().file()) ? "" : "in " + file.getFileName(),
                effect,
                null);
    }

    private void add(String state, Connection connection) {
        byState.computeIfAbsent(state, id -> new LinkedHashMap<>())
                .putIfAbsent(connection.text() + "\n" + connection.cause(), connection);
    }

    private boolean isOwn(Item item, Access set) {
        return set.object().equals(Access.SUBJECT)
                || names.object(item, given(set.object()))
                        .filter(names.chain(machine)::contains)
                        .isPresent();
    }

    /** What the machine gives for a parameter of its kind; any other value as it is. */
    private String given(String written) {
        String argument = written.startsWith("$") ? machine.value(written.substring(1)) : "";
        return argument.isEmpty() ? written : argument;
    }
}
