package dev.kineo.machine;

import dev.kineo.expr.internal.Variable;
import dev.kineo.machine.internal.Attempt;
import dev.kineo.machine.internal.MachineInspection;
import dev.kineo.machine.internal.PendingTimer;
import dev.kineo.machine.internal.Trigger;
import dev.kineo.scene.Subscription;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.Listeners;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.value.ObjectReference;
import dev.kineo.time.internal.Agenda;
import dev.kineo.xml.internal.Diagnostics;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Says in words what machines wait for and why a section did not fire. It draws no random number, and changes nothing. */
final class Explanations implements MachineInspection {
    private final transient Listeners<Consumer<Attempt>> witnesses = new Listeners<>();
    private final Agenda agenda;
    private final Entities entities;
    private final MachineIndex machineIndex;
    private final ConditionTests conditions;

    Explanations(Agenda agenda, Entities entities, MachineIndex machineIndex, ConditionTests conditions) {
        this.agenda = agenda;
        this.entities = entities;
        this.machineIndex = machineIndex;
        this.conditions = conditions;
    }

    @Override
    public Subscription witness(Consumer<Attempt> listener) {
        return witnesses.add(listener);
    }

    boolean isWitnessed() {
        return !witnesses.isEmpty();
    }

    /** Tests a section's conditions, and tells the witnesses what came of that. */
    boolean holdsAsWitnessed(Node node, Section section) {
        List<Object> read = new ArrayList<>();
        Condition failed = conditions.failing(node, section, read::add);
        Attempt attempt = attempt(node, section, failed, read);
        witnesses.tell(agenda, witness -> witness.accept(attempt));
        return failed == null;
    }

    private Attempt attempt(Node node, Section section, @Nullable Condition failed, List<Object> read) {
        String destination = section.destination();
        boolean acts = destination != null
                || section.glidesBack
                || !section.effects.isEmpty()
                || section.trigger == Trigger.DRAG;
        String outcome = failed != null
                ? "needs " + lack(node, failed, read)
                : destination != null ? "goes to " + Diagnostics.quote(destination) : acts ? "fires" : "is empty";
        return new Attempt(node, section.trigger, failed == null && acts, outcome);
    }

    @Override
    public List<PendingTimer> pendingTimers(Node node) {
        StateMachine machine = machineIndex.of(node);
        return machine == null
                ? List.of()
                : machine.timers.stream()
                        .filter(timer -> !timer.over)
                        .map(timer -> new PendingTimer(
                                Objects.requireNonNullElse(timer.section.destination(), ""), waitsFor(timer)))
                        .toList();
    }

    @Override
    public List<String> clickableStates(Node node) {
        StateMachine machine = machineIndex.of(node);
        return machine == null
                ? List.of()
                : machine.machine.states.stream()
                        .filter(state -> state.sections.stream().anyMatch(section -> section.trigger.isPointer()))
                        .map(State::name)
                        .toList();
    }

    private String waitsFor(LiveTimer timer) {
        Node node = timer.machine.node();
        // Nothing that a blocked timer has read has changed since, so looking again is safe.
        Condition failed = timer.watched.isEmpty() ? null : conditions.failing(node, timer.section, unused -> {});
        if (failed != null) {
            return "needs " + lack(node, failed, timer.watched);
        }

        return timer.length == LiveTimer.NEVER
                ? "on arrival"
                : "in "
                        + Math.max(
                                0, TimeUnit.MICROSECONDS.toMillis(timer.length - Math.round(timer.machine.elapsed())))
                        + " ms";
    }

    private String lack(Node node, Condition failed, List<Object> read) {
        if (failed.object == null) {
            String values = read.stream()
                    .filter(Variable.class::isInstance)
                    .map(Variable.class::cast)
                    .distinct()
                    .map(variable -> variable.name() + " is " + variable.datum().shown())
                    .collect(Collectors.joining(", "));
            return failed + (values.isEmpty() ? "" : ", but " + values);
        }
        Node other = entities.find(failed.object, node.entity());
        StateMachine machine = other == null ? null : machineIndex.of(other);
        String name = failed.object instanceof ObjectReference written
                ? written.name(entities, node.entity())
                : String.valueOf(failed.object);
        return failed.negated
                ? name + " to leave " + Diagnostics.quote(failed.state)
                : name + " in " + Diagnostics.quote(failed.state) + ", but it is "
                        + (machine == null ? "gone" : "in " + Diagnostics.quote(machine.state()));
    }

    @Override
    public void observe(TestObserver observer) {
        conditions.observer = observer;
    }

    @Override
    public void forEachWatched(Node node, Consumer<String> variables) {
        StateMachine machine = machineIndex.of(node);
        for (LiveTimer timer : machine == null ? List.<LiveTimer>of() : machine.timers) {
            for (Object cause : timer.watched) {
                if (cause instanceof Variable variable) {
                    variables.accept(variable.name());
                }
            }
        }
    }
}
