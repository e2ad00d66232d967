package dev.kineo.machine;

import dev.kineo.machine.internal.Trigger;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.EnginePart;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Which entities have a machine that has been registered. */
final class MachineIndex implements EnginePart {
    private final Map<Node, StateMachine> machines = new HashMap<>();

    @Nullable
    StateMachine of(Node node) {
        return machines.get(node);
    }

    void put(Node node, StateMachine machine) {
        machines.put(node, machine);
    }

    @Nullable
    StateMachine remove(Node node) {
        return machines.isEmpty() ? null : machines.remove(node);
    }

    /** Whether a pointer section is in force: the object's own, or one of its present state. */
    boolean hasPointerSection(Node node) {
        StateMachine machine = of(node);
        return machine != null
                && (hasPointer(machine.machine.sections)
                        || (machine.state != null && hasPointer(machine.state.sections)));
    }

    /** Whether it has an {@code enter} or a {@code leave}, in any of its states. */
    boolean hasHoverSection(Node node) {
        StateMachine machine = of(node);
        if (machine == null) {
            return false;
        }
        boolean found = hasHover(machine.machine.sections);
        for (int i = 0; !found && i < machine.machine.states.size(); i++) {
            found = hasHover(machine.machine.states.get(i).sections);
        }
        return found;
    }

    private static boolean hasPointer(List<Section> sections) {
        return has(sections, Trigger::isPointer);
    }

    private static boolean hasHover(List<Section> sections) {
        return has(sections, trigger -> trigger == Trigger.ENTER || trigger == Trigger.LEAVE);
    }

    private static boolean has(List<Section> sections, Predicate<Trigger> wanted) {
        for (int i = 0; i < sections.size(); i++) {
            if (wanted.test(sections.get(i).trigger)) {
                return true;
            }
        }
        return false;
    }
}
