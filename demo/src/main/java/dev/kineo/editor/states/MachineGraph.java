package dev.kineo.editor.states;

import dev.kineo.editor.document.Item;
import dev.kineo.editor.document.Tags;
import dev.kineo.editor.names.Names;
import dev.kineo.editor.names.Summary;
import dev.kineo.load.internal.logic.Access;
import dev.kineo.load.internal.logic.Line;
import dev.kineo.xml.internal.FieldType;
import dev.kineo.xml.internal.Role;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * A machine's states and what leads from one to another.
 *
 * @param boxes the states, after any other sources of arrows
 * @param arrows between them
 */
record MachineGraph(List<Box> boxes, List<Arrow> arrows) {
    private static final int LONGEST_LABEL = 44;

    /** More objects than this that set a machine would bury its own arrows. */
    private static final int MOST_OUTSIDERS = 6;

    private static final String ENDS_TIMER = "br";
    private static final String ANY = "any state";
    private static final String OUTSIDE = "from outside";

    static MachineGraph of(Item machine, Names names) {
        List<Item> chain = names.chain(machine);
        Map<String, Box> states = new LinkedHashMap<>();
        names.states(machine)
                .forEach((id, state) -> states.put(
                        id,
                        new Box(
                                id,
                                machine.children(Tags.STATE)
                                        .filter(own -> own.id().equals(id))
                                        .findFirst()
                                        .orElse(state),
                                true)));
        List<Arrow> arrows = new ArrayList<>();
        if (states.isEmpty()) {
            return new MachineGraph(List.of(), arrows);
        }
        Box any = new Box(ANY, machine, false);
        for (Item link : chain) {
            for (Item child : link.children()) {
                if (child.is(Tags.STATE)) {
                    child.children()
                            .forEach(section -> addArrows(
                                    Objects.requireNonNull(states.get(child.id())), section, names, states, arrows));
                } else if (!child.isMachine()) {
                    addArrows(any, child, names, states, arrows);
                }
            }
        }
        addOutsiders(machine, names, states, arrows);
        Stream<Box> sources =
                arrows.stream().map(Arrow::from).filter(box -> !box.isState).distinct();
        return new MachineGraph(Stream.concat(sources, states.values().stream()).toList(), arrows);
    }

    private static void addArrows(Box from, Item section, Names names, Map<String, Box> states, List<Arrow> arrows) {
        String conditions = section.children().stream()
                .filter(child -> child.is(Role.CONDITION))
                .map(Summary::particulars)
                .collect(Collectors.joining(", "));
        String cause = section.is(Role.TIMER)
                ? dueAfter(section, !conditions.isEmpty())
                : section.label().toLowerCase(Locale.ROOT) + " " + Summary.particulars(section);
        String label = brief((cause.strip() + (conditions.isEmpty() ? "" : " if " + conditions)).strip());
        names.line(section)
                .flatMap(Line::destination)
                .map(states::get)
                .ifPresent(to -> arrows.add(new Arrow(from, to, label, section)));
    }

    /** The effects, anywhere in the file, that send the machine to a state. */
    private static void addOutsiders(Item machine, Names names, Map<String, Box> states, List<Arrow> arrows) {
        Box outside = new Box(OUTSIDE, machine, false);
        Set<List<Object>> drawn = new HashSet<>();
        for (Item item : names.itemsWith(field ->
                        field.type() == FieldType.STATE_ID && !field.of().isEmpty())
                .toList()) {
            for (Access set : names.line(item).stream().flatMap(Line::statesSet).toList()) {
                Box to = states.get(set.name());
                if (to != null
                        && drawn.size() < MOST_OUTSIDERS
                        && names.object(item, set.object()).equals(Optional.of(machine))) {
                    String label = "set by " + item.machine().map(Item::title).orElse("");
                    if (drawn.add(List.of(label, to))) {
                        arrows.add(new Arrow(outside, to, brief(label), item));
                    }
                }
            }
        }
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

    private static String brief(String label) {
        return StringUtils.abbreviate(label, "…", LONGEST_LABEL);
    }

    /** A state or, if it is none, a source of arrows that start in no one state. */
    record Box(String title, Item item, boolean isState) {}

    /** One way to a state, and the section that makes it. */
    record Arrow(Box from, Box to, String label, Item item) {}
}
