package dev.kineo.machine;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.machine.internal.SectionOffers;
import dev.kineo.machine.internal.Trigger;
import dev.kineo.scene.Target;
import dev.kineo.scene.internal.Node;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Chooses the section that an event fires. */
final class Sections implements SectionOffers {
    private final MachineIndex machineIndex;
    private final ConditionTests conditions;
    private final Explanations explanations;
    private final Transitions transitions;

    Sections(MachineIndex machineIndex, ConditionTests conditions, Explanations explanations, Transitions transitions) {
        this.machineIndex = machineIndex;
        this.conditions = conditions;
        this.explanations = explanations;
        this.transitions = transitions;
    }

    @Override
    public boolean offer(Node node, Trigger trigger) {
        return offer(node, trigger, section -> true);
    }

    @Override
    public boolean offer(Node node, Trigger trigger, String name) {
        return offer(node, trigger, section -> section.name.equals(name));
    }

    @Override
    public boolean offerDrop(Node node, Predicate<@Nullable Target> isOver) {
        return offer(node, Trigger.DROP, section -> isOver.test(section.dropTarget));
    }

    @Override
    public boolean takesDrop(Node node, Predicate<Target> isDropped) {
        StateMachine machine = machineIndex.of(node);
        return machine != null && inForce(machine).stream().anyMatch(section -> takes(section, isDropped));
    }

    @Override
    public boolean offerDropOf(Node dropped, Node node, Predicate<Target> isDropped) {
        return offer(node, Trigger.DROP, section -> takes(section, isDropped), dropped);
    }

    private static boolean takes(Section section, Predicate<Target> isDropped) {
        return section.bothWays && isDropped.test(Objects.requireNonNull(section.dropTarget));
    }

    @Override
    public boolean offerCustom(Node node, Predicate<CustomTrigger> fits) {
        return offer(node, Trigger.CUSTOM, section -> fits.test(Objects.requireNonNull(section.custom)));
    }

    /**
     * Fires the first fitting section that holds: the state's own before the object's. In a derived machine the newest
     * sections are tried first, and one that fires without a {@code go} passes on. Returns whether any fired.
     */
    @CanIgnoreReturnValue
    boolean offer(Node node, Trigger trigger, Predicate<Section> fits) {
        return offer(node, trigger, fits, node);
    }

    /** @param dropped what glides back, if the section says so */
    private boolean offer(Node node, Trigger trigger, Predicate<Section> fits, Node dropped) {
        StateMachine machine = machineIndex.of(node);
        if (machine == null || node.isFrozen()) {
            return false;
        }
        List<Section> candidates = inForce(machine);
        boolean fired = false;
        for (int generation = machine.machine.generation; generation >= 0 && machine.isLive(); generation--) {
            for (Section section : candidates) {
                if (section.generation == generation
                        && section.trigger == trigger
                        && fits.test(section)
                        && holds(node, section)) {
                    transitions.fire(machine, section, dropped);
                    if (section.destination() != null) {
                        return true;
                    }
                    fired = true;
                    break;
                }
            }
        }
        return fired;
    }

    static List<Section> inForce(StateMachine machine) {
        return Section.joined(machine.state == null ? List.of() : machine.state.sections, machine.machine.sections);
    }

    private boolean holds(Node node, Section section) {
        return explanations.isWitnessed()
                ? explanations.holdsAsWitnessed(node, section)
                : conditions.failing(node, section, cause -> {}) == null;
    }
}
