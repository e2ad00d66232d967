package dev.kineo.machine;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.annotations.Wire;
import dev.kineo.input.Input;
import dev.kineo.machine.internal.Trigger;
import dev.kineo.scene.internal.Entities;
import dev.kineo.scene.internal.EventKind;
import dev.kineo.scene.internal.Journal;
import dev.kineo.scene.internal.Lifecycle;
import dev.kineo.scene.internal.Node;
import dev.kineo.scene.internal.artemis.Subscriptions;
import dev.kineo.time.internal.Agenda;
import dev.kineo.time.internal.Appointment;
import dev.kineo.time.internal.Rank;
import dev.kineo.time.internal.Service;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Which entities have a machine, and which of those listen for each key and name. */
final class MachineIndex extends Service implements Lifecycle {
    private final Map<Node, StateMachine> machines = new HashMap<>();
    private final Map<Signal, Set<Node>> listening = new HashMap<>();
    private final List<Node> changedByHand = new ArrayList<>();
    private final Appointment catchingUp = Appointment.of(Rank.QUEUE, this::catchUp);

    @Wire
    private Agenda agenda;

    @Wire
    private Entities entities;

    @Wire
    private Journal journal;

    @Wire
    private Input input;

    @Wire
    private StateMachineSystem system;

    @Wire
    private Sections sections;

    @Wire
    private Timers timers;

    @Wire
    private Waits waits;

    @Wire
    private StateAppearance appearance;

    @Wire
    private Hotspots hotspots;

    @Wire
    private RestingPointer restingPointer;

    @Wire
    private ComponentMapper<StateMachine> components;

    @Nullable
    StateMachine of(Node node) {
        return machines.get(node);
    }

    /** Gives an entity its machine and its state, without entering that. */
    void install(Node node, StateMachine machine) {
        if (machine.node != null && machine.node != node) {
            throw new IllegalArgumentException("that StateMachine belongs to " + machine.node
                    + "; share the Machine, and give each entity a new StateMachine");
        }
        dismiss(node);
        if (components.get(node.entity()) != machine) {
            world.edit(node.entity()).add(machine);
        }
        machine.node = node;
        machine.agenda = agenda;
        machine.since = agenda.timelines().now(node.timeline());
        machines.put(node, machine);
        appearance.noteOwnPicture(machine);
        forEachSignal(
                machine,
                signal -> listening
                        .computeIfAbsent(signal, unused -> new HashSet<>())
                        .add(node));
        hotspots.refresh(node);
        restingPointer.refresh(node);
    }

    void start(Node node) {
        StateMachine machine = of(node);
        if (machine != null && machine.state != null) {
            system.enter(machine, machine.state);
        }
    }

    /** Queues a name for the sections that listen for it. */
    void announce(String name) {
        waits.heard(name);
        system.enqueue(() -> broadcast(new Signal(Trigger.NAME, name)));
    }

    int listeners() {
        return listening.values().stream().mapToInt(Set::size).sum();
    }

    @Override
    public void removed(Node node) {
        if (!machines.isEmpty()) {
            dismiss(node);
        }
    }

    @Override
    public void frozenChanged(List<Node> nodes, boolean frozen) {
        if (!frozen) {
            nodes.stream()
                    .map(this::of)
                    .filter(Objects::nonNull)
                    .forEach(machine -> machine.timers.forEach(timers::resume));
        }
    }

    @Override
    public void retimed(List<Node> nodes) {
        nodes.stream()
                .map(this::of)
                .filter(Objects::nonNull)
                .forEach(machine -> machine.timers.forEach(timers::schedule));
    }

    @Override
    public void componentRemoved(Node node, Class<? extends Component> type) {
        if (type == StateMachine.class) {
            dismiss(node);
        }
    }

    @Override
    protected void initialize() {
        entities.listen(this);
        Subscriptions.onInserted(world, Aspect.all(StateMachine.class), entity -> noteChange(entities.node(entity)));
        // A deleted entity still has its components here, and must not be given a new node.
        Subscriptions.onRemoved(world, Aspect.all(StateMachine.class), entity -> noteChange(entities.peek(entity)));
        input.onKey((key, down) -> broadcast(new Signal(down ? Trigger.KEY_DOWN : Trigger.KEY_UP, key)));
        journal.listen(EventKind.EMIT, (node, name) -> announce(name));
    }

    private void broadcast(Signal signal) {
        List<Node> listeners = new ArrayList<>(listening.getOrDefault(signal, Set.of()));
        listeners.removeIf(Node::isFrozen);
        listeners.sort(Node::documentOrder);
        for (Node node : listeners) {
            sections.offer(node, signal.trigger, section -> section.name.equals(signal.name));
        }
    }

    private void dismiss(Node node) {
        StateMachine machine = machines.remove(node);
        if (machine == null) {
            return;
        }
        restingPointer.refresh(node);
        system.leave(machine);
        if (node.isAlive()) {
            appearance.takeTextBack(machine);
            hotspots.refresh(node);
        }
        machine.node = null;
        timers.wake(node);
        waits.changed(node);
        forEachSignal(
                machine,
                signal -> listening.computeIfPresent(signal, (unused, nodes) -> {
                    nodes.remove(node);
                    return nodes.isEmpty() ? null : nodes;
                }));
    }

    private void noteChange(@Nullable Node node) {
        if (node != null && node.isAlive() && components.get(node.entity()) != of(node)) {
            changedByHand.add(node);
            agenda.request(catchingUp);
        }
    }

    /** All get their states before any enters it, as at the load of a scene. */
    private void catchUp() {
        List<Node> nodes = changedByHand.stream()
                .distinct()
                .filter(node -> node.isAlive() && components.get(node.entity()) != of(node))
                .toList();
        changedByHand.clear();
        for (Node node : nodes) {
            StateMachine component = components.get(node.entity());
            agenda.guard(component == null ? () -> dismiss(node) : () -> install(node, component));
        }
        nodes.forEach(this::start);
    }

    private static void forEachSignal(StateMachine machine, Consumer<Signal> visit) {
        machine.machine.forEachSection(section -> {
            if (!section.trigger.isPointer() && section.trigger != Trigger.TIMER) {
                visit.accept(new Signal(section.trigger, section.name));
            }
        });
    }

    private record Signal(Trigger trigger, String name) {}
}
