package dev.kineo.editor.states;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.names.Names;
import dev.kineo.editor.names.Summary;
import dev.kineo.load.internal.logic.Line;
import dev.kineo.xml.internal.Role;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/**
 * A machine's states, what leads from one to another, and what links them with the rest of the game.
 *
 * @param boxes the states, after the box for what happens in any of them, if something does
 * @param arrows between them
 */
record MachineGraph(List<Box> boxes, List<Arrow> arrows) {
    private static final int LONGEST_LABEL = 44;
    private static final String ENDS_TIMER = "br";
    private static final String ANY = "any state";

    /** @param game the items that may set its states, or emit what it hears */
    static MachineGraph of(Item machine, Names names, Stream<Item> game) {
        Map<String, Item> declared = names.states(machine);
        Map<String, List<Item>> sections = new LinkedHashMap<>();
        sections.put("", new ArrayList<>());
        declared.keySet().forEach(id -> sections.put(id, new ArrayList<>()));
        for (Item link : names.chain(machine)) {
            for (Item child : link.children()) {
                if (child.is(Tags.STATE)) {
                    Objects.requireNonNull(sections.get(child.id())).addAll(child.children());
                } else if (!child.isMachine()) {
                    Objects.requireNonNull(sections.get("")).add(child);
                }
            }
        }
        Connections connections = new Connections(machine, names, sections, game);
        Map<String, Box> states = new LinkedHashMap<>();
        declared.forEach((id, state) -> states.put(
                id,
                new Box(
                        id,
                        machine.children(Tags.STATE)
                                .filter(own -> own.id().equals(id))
                                .findFirst()
                                .orElse(state),
                        true,
                        connections.of(id))));
        Box any = new Box(states.isEmpty() ? machine.title() : ANY, machine, false, connections.of(""));
        List<Arrow> arrows = new ArrayList<>();
        sections.forEach((id, written) -> {
            for (Item section : written) {
                Stream.concat(
                                names.line(section).flatMap(Line::destination).stream(),
                                connections.ownStatesSetIn(section))
                        .distinct()
                        .map(states::get)
                        .filter(Objects::nonNull)
                        .forEach(to ->
                                arrows.add(new Arrow(states.getOrDefault(id, any), to, labelOf(section), section)));
            }
        });
        boolean anyUsed = !any.connections.isEmpty() || arrows.stream().anyMatch(arrow -> arrow.from.equals(any));
        return new MachineGraph(
                Stream.concat(Stream.of(any).filter(box -> anyUsed), states.values().stream())
                        .toList(),
                arrows);
    }

    List<Box> states() {
        return boxes.stream().filter(Box::isState).toList();
    }

    /** What sets a section off. */
    static String causeOf(Item section, boolean conditional) {
        return (section.is(Role.TIMER)
                        ? dueAfter(section, conditional)
                        : section.label().toLowerCase(Locale.ROOT) + " " + Summary.particulars(section))
                .strip();
    }

    static String brief(String label) {
        return StringUtils.abbreviate(StringUtils.normalizeSpace(label), "…", LONGEST_LABEL);
    }

    private static String labelOf(Item section) {
        String conditions = section.children().stream()
                .filter(child -> child.is(Role.CONDITION))
                .map(Summary::particulars)
                .collect(Collectors.joining(", "));
        return brief(causeOf(section, !conditions.isEmpty()) + (conditions.isEmpty() ? "" : " if " + conditions));
    }

    /** A timer's time or, with none, the motions that it waits for: those that may end it. */
    private static String dueAfter(Item timer, boolean conditional) {
        String time = Summary.particulars(timer);
        String motions = timer.children().stream()
                .filter(child -> child.is(Role.MOTION))
                .filter(motion -> time.isEmpty() || !motion.value(ENDS_TIMER).isEmpty())
                .map(motion -> motion.label().toLowerCase(Locale.ROOT))
                .distinct()
                .collect(Collectors.joining(", "));
        if (motions.isEmpty()) {
            return time.isEmpty() && !conditional ? "at once" : time;
        }
        return (time.isEmpty() ? "" : time + " or ") + "after " + motions;
    }

    /** Something in the diagram that stands for an element. */
    sealed interface Element {
        Item item();
    }

    /** A state or, if it is none, the machine in any of its states. */
    record Box(String title, Item item, boolean isState, List<Connection> connections) implements Element {}

    /** One way to a state, and the section that makes it. */
    record Arrow(Box from, Box to, String label, Item item) implements Element {}

    /**
     * A link with another object or scene.
     *
     * @param cause what sets it off
     * @param item the effect that makes it
     * @param target the state of another object that it sets, if it does
     */
    record Connection(
            boolean comesIn,
            String text,
            String cause,
            Item item,
            @Nullable Item target) implements Element {}
}
