package dev.kineo.machine;

import com.artemis.annotations.Wire;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.kineo.expr.internal.Variables;
import dev.kineo.machine.internal.Attempt;
import dev.kineo.machine.internal.Trigger;
import dev.kineo.scene.Effect;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Listeners;
import dev.kineo.scene.internal.Node;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Service;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tests the conditions of sections, and fires them. */
final class Sections extends Service {
    final transient Listeners<Consumer<Attempt>> witnesses = new Listeners<>();

    @Wire
    private Explanations explanations;

    @Wire
    private Agenda agenda;

    @Wire
    private Entities entities;

    @Wire
    private Variables variables;

    @Wire
    private MachineIndex machineIndex;

    @Wire
    private StateMachineSystem system;

    @Wire
    private DragController dragController;

    @Wire
    private ChainGuard guard;

    /**
     * Fires the first fitting section that holds: the state's own before the object's. In a derived machine the newest
     * sections are tried first, and one that fires without a {@code go} passes on. Returns whether any fired.
     */
    @CanIgnoreReturnValue
    boolean offer(Node node, Trigger trigger, Predicate<Section> fits) {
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
                    fire(machine, section);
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

    /**
     * The first condition that does not hold, or null if all do.
     *
     * @param reads is told of each object and variable that is looked at: until one changes, the answer stays
     */
    @Nullable
    Condition failing(Node node, Section section, Consumer<Object> reads) {
        for (Condition condition : section.conditions) {
            if (!holds(node, condition, reads)) {
                return condition;
            }
        }
        return null;
    }

    boolean holds(Node node, Condition condition, Consumer<Object> reads) {
        return isMet(node, condition, reads) != condition.negated;
    }

    void fire(StateMachine machine, Section section) {
        if (!guard.allowsFiring(machine, section)) {
            return;
        }
        Node node = machine.node();
        if (section.glidesBack) {
            dragController.glideBack(node, () -> carryOut(machine, section));
        } else {
            carryOut(machine, section);
        }
    }

    private void carryOut(StateMachine machine, Section section) {
        Node node = machine.node();
        for (int i = 0; i < section.effects.size() && machine.isLive(); i++) {
            run(node, section.effects.get(i));
        }
        String destination = section.destination();
        if (destination != null && machine.isLive()) {
            system.enter(machine, machine.machine.state(destination));
        }
    }

    void run(Node node, Effect effect) {
        entities.bringUp(node);
        agenda.guard(() -> effect.apply(world, node.entity(), node.entity()));
    }

    private boolean holds(Node node, Section section) {
        if (witnesses.isEmpty()) {
            return failing(node, section, cause -> {}) == null;
        }
        List<Object> read = new ArrayList<>();
        Condition failed = failing(node, section, read::add);
        Attempt attempt = explanations.attempt(node, section, failed, read);
        witnesses.tell(agenda, witness -> witness.accept(attempt));
        return failed == null;
    }

    private boolean isMet(Node node, Condition condition, Consumer<Object> reads) {
        if (condition.test != null) {
            return variables.tracking(condition.test, node.entity(), reads::accept) != 0;
        }
        Node other = entities.find(Objects.requireNonNull(condition.object), node.entity());
        if (other == null) {
            return false;
        }
        reads.accept(other);
        StateMachine machine = machineIndex.of(other);
        return machine != null && machine.state().equals(condition.state);
    }
}
